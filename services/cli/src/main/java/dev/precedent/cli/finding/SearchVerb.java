package dev.precedent.cli.finding;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.Http;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.ListVerb;
import dev.precedent.cli.issues.Describe;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Table;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "search",
        header = "Search issues by words and by what is known about them.",
        description =
                "Words and \"phrases\" must all match; OR, - and brackets work. Qualifiers: project:, is:, status:, reason:, label:, author:, created:, updated:, platform:, workaround:, signature:, affects:, works:, fixed-in:, sort:.",
        footer = {
            "",
            "Examples:",
            "  precedent search hang affects:ucx@1.16 workaround:works",
            "  precedent search 'affects:ucx@>=1.16 \"remote operation error\" -is:closed'"
        })
public final class SearchVerb extends ListVerb {
    private static final int PAGE = 100;

    @Parameters(paramLabel = "QUERY", description = "What to look for.")
    List<String> words = List.of();

    @Option(names = "--project", paramLabel = "KEY", description = "Only in this project.")
    @Nullable
    String project;

    @Option(names = "--limit", paramLabel = "N", description = "The most issues to list. Default: 20.")
    int limit = 20;

    public SearchVerb(Shell shell) {
        super(shell);
    }

    /** In a query, -word excludes a word. A space in front keeps it from being taken for an option. */
    public static String[] withExclusionsAsWords(String... arguments) {
        String[] words = arguments.clone();
        for (int at = 0; at < words.length; at++) {
            if (words[at].length() > 2 && words[at].startsWith("-") && !words[at].startsWith("--")) {
                words[at] = " " + words[at];
            }
        }
        return words;
    }

    @Override
    protected Exit run(Api api) throws IOException {
        ObjectNode answer = search(api);
        var table = new Table("ISSUE", "STATUS", "TITLE", "WORKAROUND");
        for (JsonNode hit : answer.path("items")) {
            table.row(
                    IssueName.of(hit).toString(),
                    Json.text(hit.path("status"), "state"),
                    Json.text(hit, "title"),
                    Describe.workingWorkaround(hit));
        }
        printTable(answer, table, "Nothing matches. `precedent match` finds issues that are only similar.");
        if (!json && answer.hasNonNull("next")) {
            shell.warn("Showing " + limit + " of " + answer.path("total").asLong() + "; --limit shows more.");
        }
        Hits.warnIfIncomplete(shell, answer);
        return Exit.OK;
    }

    private ObjectNode search(Api api) {
        for (String word : words) {
            if (word.matches("--[a-z][a-z-]*")) {
                throw Failure.usage("unknown option " + word + "; to search for it, write '\"" + word + "\"'");
            }
        }
        String query = String.join(" ", words) + (project == null ? "" : " project:" + project);
        ObjectNode answer = Json.object();
        ArrayNode hits = Json.array();
        do {
            String after = Json.text(answer, "next");
            JsonNode page = api.get("/search?q=" + Http.encode(query) + "&limit="
                    + Math.min(PAGE, Hits.checkedLimit(limit) - hits.size())
                    + (after.isEmpty() ? "" : "&after=" + Http.encode(after)));
            page.path("items").forEach(hits::add);
            answer = (ObjectNode) page;
        } while (answer.hasNonNull("next") && hits.size() < limit);
        return answer.set("items", hits);
    }
}
