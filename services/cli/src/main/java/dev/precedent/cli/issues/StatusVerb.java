package dev.precedent.cli.issues;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.Stack;
import dev.precedent.cli.client.Verb;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "status",
        header = "Show or set an issue's status; with no issue, show the server's.",
        footer = {
            "",
            "Example:",
            "  precedent status ucx#12 not-pursued --reason unsupported-config \\",
            "      --reopen-when \"seen with the vendor's build\""
        })
public final class StatusVerb extends Verb {
    @Parameters(index = "0", arity = "0..1", paramLabel = "ISSUE", description = IssueName.HELP)
    @Nullable
    String issue;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "STATE",
            description = "open, needs-info, confirmed, mitigated, fixed, duplicate or not-pursued.")
    @Nullable
    String state;

    @Option(
            names = "--reason",
            paramLabel = "REASON",
            description =
                    "For not-pursued: unsupported-config, wont-fix, cannot-reproduce, upstream, user-error or stale.")
    @Nullable
    String reason;

    @Option(names = "--reopen-when", paramLabel = "TEXT", description = "What would reopen the issue.")
    @Nullable
    String reopenWhen;

    @Option(
            names = "--covers",
            split = ",",
            paramLabel = "PART",
            description = "The configuration that not-pursued covers: NAME@VERSION and platform names.")
    List<String> covers = List.of();

    public StatusVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) {
        if (state == null && (reason != null || reopenWhen != null || !covers.isEmpty())) {
            throw Failure.usage(
                    "name the issue and its new state, as in: precedent status ucx#12 not-pursued --reason stale");
        }
        if (issue == null) {
            JsonNode server = api.get("/status");
            String work = server.path("settled").asBoolean()
                    ? "all background work is done"
                    : server.path("searchable").asBoolean()
                            ? "search is up to date, other background work goes on"
                            : "reading and indexing are catching up";
            return print(
                    server,
                    () -> shell.say(api.url() + " holds "
                            + Words.count(server.path("position").asLong(), "event") + "; " + work + "."));
        }
        String path = IssueName.resolve(issue, api).path();
        JsonNode answer = state == null ? api.get(path) : api.send("PUT", path + "/status", request());
        return print(answer, () -> shell.say(Describe.issue(answer)));
    }

    private ObjectNode request() {
        ObjectNode request =
                Json.object().put("state", state).put("reason", reason).put("reopenWhen", reopenWhen);
        if (!covers.isEmpty()) {
            Stack.addTo(request.putObject("covers"), covers);
        }
        return request;
    }
}
