package dev.precedent.cli.finding;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.ListVerb;
import dev.precedent.cli.client.Stack;
import dev.precedent.cli.issues.Describe;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.SafeText;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Style;
import dev.precedent.cli.terminal.Table;
import dev.precedent.cli.terminal.Texts;
import dev.precedent.cli.terminal.Words;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        header = "List the known issues that hit a stack, and what gets around them.",
        footer = {
            "",
            "Examples:",
            "  module list 2>&1 | precedent check",
            "  precedent check ucx@1.16.0 openmpi@5.0.3 aarch64",
            "  precedent check requirements.txt --fail-if-affected"
        })
public final class CheckVerb extends ListVerb {
    private static final Set<String> AFFECTED = Set.of("fails", "mixed", "likely-fails");

    @Parameters(
            paramLabel = "PART|FILE",
            description = "NAME@VERSION, a platform's name, or a file with a tool's output. Default: standard input.")
    List<String> words = List.of();

    @Option(
            names = {"-a", "--all"},
            description = "Also list the issues that do not hit the stack, or are not known to.")
    boolean all;

    @Option(names = "--limit", paramLabel = "N", description = "The most issues to ask for. Default: 50.")
    int limit = 50;

    @Option(
            names = "--fail-if-affected",
            description = "Exit with 6 if an issue fails, is mixed or likely fails on the stack.")
    boolean gate;

    public CheckVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) throws IOException {
        JsonNode answer = api.post("/check", request());
        var table = new Table("ISSUE", "VERDICT", "STATUS", "TITLE", "WHY", "WORKAROUND");
        int affected = 0;
        for (JsonNode hit : answer.path("items")) {
            affected += AFFECTED.contains(Json.text(hit, "verdict")) ? 1 : 0;
            table.row(
                    IssueName.of(hit).toString(),
                    Json.text(hit, "verdict"),
                    Json.text(hit.path("status"), "state"),
                    Json.text(hit, "title"),
                    Json.text(hit, "explanation"),
                    Describe.workingWorkaround(hit));
        }
        int count = affected;
        Hits.warnIfIncomplete(shell, answer);
        print(answer, table, () -> explain(answer, count));
        if (!json && answer.hasNonNull("next")) {
            shell.warn("More issues concern this stack; raise --limit or name fewer components to see them.");
        }
        return gate && affected > 0 ? Exit.AFFECTED : Exit.OK;
    }

    private ObjectNode request() {
        ObjectNode request = Json.object().put("limit", Hits.checkedLimit(limit));
        var text = new StringBuilder(words.isEmpty() ? Texts.piped(shell) : "");
        for (String word : words) {
            if (Texts.isFile(word)) {
                text.append(Texts.read(shell, word)).append('\n');
            } else if (word.matches("\\S+\\.(txt|log|out|lock|json|ya?ml|toml|xml)")) {
                throw Failure.usage("cannot read " + word + ": no such file");
            } else if (word.strip().contains(" ")) {
                text.append(word).append('\n');
            } else if (word.matches("v?\\d+(\\.\\d+)+")) {
                throw Failure.usage("join a version to its component, as in ucx@" + word);
            } else {
                Stack.addTo(request, List.of(word));
            }
        }
        if (!text.toString().isBlank()) {
            return request.put("text", text.toString());
        }
        if (!request.has("components") && !request.has("platforms")) {
            throw Failure.usage(
                    "nothing to check; name components, as in ucx@1.16.0, or pipe in a tool's output, as in: module list 2>&1 | precedent check");
        }
        return request;
    }

    private void explain(JsonNode answer, int affected) {
        var stack = new StringJoiner(", ");
        for (JsonNode part : answer.path("stack").path("components")) {
            stack.add((Json.text(part, "name") + " " + Json.text(part, "version")).strip());
        }
        String platforms = String.join(", ", Json.names(answer.path("stack").path("platforms"), "name"));
        shell.say(
                Style.QUIET,
                "Stack: " + (stack.length() == 0 ? "anything" : stack)
                        + (platforms.isEmpty() ? "" : " on " + platforms));
        if (stack.length() == 0) {
            shell.warn("A bare name is taken for a platform. Give a component with its version, as in ucx@1.16.0.");
        }
        int hidden = 0;
        for (JsonNode hit : answer.path("items")) {
            String verdict = Json.text(hit, "verdict");
            if (all
                    || AFFECTED.contains(verdict)
                    || !hit.path("unnecessaryWorkarounds").isEmpty()) {
                explain(hit, verdict);
            } else {
                hidden++;
            }
        }
        shell.say("\n"
                + (affected == 0
                        ? "No known issue hits"
                        : Words.count(affected, "known issue") + (affected == 1 ? " hits" : " hit"))
                + " this stack."
                + (hidden == 0 ? "" : " --all lists " + hidden + " more that do not, or are not known to."));
    }

    private void explain(JsonNode hit, String verdict) {
        shell.say(Style.of(verdict), "\n" + verdict + "  " + Describe.issue(hit));
        shell.say("    " + SafeText.oneLine(Json.text(hit, "explanation")));
        if (AFFECTED.contains(verdict)) {
            Describe.workarounds(shell, hit);
        }
        for (JsonNode workaround : hit.path("unnecessaryWorkarounds")) {
            shell.say(Style.DOUBTFUL, "    no longer needed: " + SafeText.oneLine(Json.text(workaround, "text")));
        }
    }
}
