package dev.precedent.cli.finding;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.ListVerb;
import dev.precedent.cli.formats.LongLog;
import dev.precedent.cli.issues.Describe;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.SafeText;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Style;
import dev.precedent.cli.terminal.Table;
import dev.precedent.cli.terminal.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "match",
        header = "Ask whether anyone has seen a failure before.",
        footer = {
            "",
            "Examples:",
            "  precedent match job.log",
            "  ./solver 2>&1 | precedent match",
            "  precedent match \"allgather hangs from 64 KiB upwards\"",
            "  precedent match --issue solver#4"
        })
public final class MatchVerb extends ListVerb {
    @Parameters(paramLabel = "FILE|TEXT", description = "A log or a description. Default: standard input.")
    List<String> words = List.of();

    @Option(names = "--issue", paramLabel = "ISSUE", description = "Match a stored issue instead.")
    @Nullable
    String issue;

    @Option(names = "--title", paramLabel = "TEXT", description = "The title that the report would have.")
    @Nullable
    String title;

    @Option(
            names = {"-p", "--project"},
            paramLabel = "KEY",
            description = "Where it would be filed. Other projects are still searched.")
    @Nullable
    String project;

    @Option(names = "--limit", paramLabel = "N", description = "The most issues to list. Default: 5.")
    int limit = 5;

    public MatchVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) throws IOException {
        Hits.checkedLimit(limit);
        JsonNode answer = issue != null
                ? api.get(IssueName.resolve(issue, api).path() + "/duplicates?limit=" + limit)
                : api.post(
                        "/match",
                        Json.object()
                                .put("body", text())
                                .put("title", title)
                                .put("project", project)
                                .put("limit", limit));
        var table = new Table("ISSUE", "LIKELY", "SCORE", "STATUS", "TITLE", "WORKAROUND");
        for (JsonNode hit : answer.path("items")) {
            table.row(
                    IssueName.of(hit).toString(),
                    Json.text(hit, "likely"),
                    Json.text(hit, "score"),
                    Json.text(hit.path("status"), "state"),
                    Json.text(hit, "title"),
                    Describe.workingWorkaround(hit));
        }
        Hits.warnIfIncomplete(shell, answer);
        return print(answer, table, () -> explain(answer.path("items")));
    }

    private String text() throws IOException {
        String text = String.join(" ", words);
        if (words.isEmpty()) {
            text = shell.isTerminal(0) ? "" : LongLog.read(shell.in());
        } else if (Texts.isFile(text)) {
            try (InputStream log = Texts.open(shell, text)) {
                text = LongLog.read(log);
            }
        } else if (words.size() > 1 && words.stream().allMatch(Texts::isFile)) {
            throw Failure.usage("match one log at a time");
        } else if (text.matches("\\S+\\.(log|txt|out|err|md|xml)|\\.{0,2}/\\S+")) {
            throw Failure.usage("cannot read " + text + ": no such file");
        }
        if (text.isBlank() && title == null) {
            throw Failure.usage("nothing to match; name a log, describe the failure or pipe it in");
        }
        return text;
    }

    private void explain(JsonNode hits) {
        if (!hits.path(0).path("likely").asBoolean()) {
            shell.say(hits.isEmpty() ? "Nothing resembles this." : "No likely match. The closest issues:");
        }
        for (JsonNode hit : hits) {
            boolean likely = hit.path("likely").asBoolean();
            shell.say(likely ? Style.HEADING : Style.PLAIN, (likely ? "likely   " : "similar  ") + Describe.issue(hit));
            hit.path("reasons")
                    .forEach(reason -> shell.say(Style.QUIET, "    + " + SafeText.oneLine(Json.name(reason, "text"))));
            hit.path("differences")
                    .forEach(difference ->
                            shell.say(Style.QUIET, "    - " + SafeText.oneLine(Json.name(difference, "text"))));
            Describe.workarounds(shell, hit);
        }
    }
}
