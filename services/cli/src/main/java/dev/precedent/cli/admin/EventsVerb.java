package dev.precedent.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.Http;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.Verb;
import dev.precedent.cli.issues.Describe;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.SafeText;
import dev.precedent.cli.terminal.Shell;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "events",
        header = "List what has happened, or follow it live.",
        description = "With --json, each line is one CloudEvent.",
        footer = {"", "Examples:", "  precedent events ucx#12", "  precedent events --follow --project ucx --json"})
public final class EventsVerb extends Verb {
    private static final int PAGE = 100;
    private static final int LONGEST_DETAIL = 80;
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration AFTER_OUTAGE = Duration.ofSeconds(5);

    @Parameters(arity = "0..1", paramLabel = "ISSUE", description = "Only this issue's events.")
    @Nullable
    String issue;

    @Option(
            names = {"-p", "--project"},
            paramLabel = "KEY",
            description = "Only this project's events.")
    @Nullable
    String project;

    @Option(
            names = {"-f", "--follow"},
            description = "Wait for new events, also while the server restarts.")
    boolean follow;

    @Option(
            names = "--after",
            paramLabel = "POSITION",
            description = "Start after this position. Default: 0, or the present with --follow.")
    @Nullable
    String after;

    @Option(names = "--limit", paramLabel = "N", description = "Stop after this many events.")
    long limit = Long.MAX_VALUE;

    public EventsVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) {
        String path = issue != null
                ? IssueName.resolve(issue, api).path() + "/events?"
                : "/events?" + (project == null ? "" : "project=" + Http.encode(project) + "&");
        String cursor = after != null ? after : follow ? "now" : "0";
        boolean started = false;
        // An error on standard output means that its reader, such as head, has gone.
        for (long left = limit; left > 0 && !shell.out().checkError(); ) {
            try {
                JsonNode page = api.get(path + "limit=" + Math.min(PAGE, left) + "&after=" + Http.encode(cursor));
                started = true;
                cursor = Json.text(page, "next");
                left -= page.path("items").size();
                page.path("items").forEach(event -> print(event, () -> shell.say(line(event))));
                if (page.path("items").isEmpty()) {
                    if (!follow) {
                        break;
                    }
                    shell.pause(POLL);
                }
            } catch (Failure failure) {
                if (!follow || !started || failure.exit() != Exit.UNAVAILABLE) {
                    throw failure;
                }
                shell.warn("The server is away; waiting for it.");
                shell.pause(AFTER_OUTAGE);
            }
        }
        return Exit.OK;
    }

    private static String line(JsonNode event) {
        JsonNode data = event.path("data");
        String detail = SafeText.oneLine(
                data.has("status")
                        ? Describe.status(data.path("status"))
                        : Json.text(data, "title", "text", "message", "body", "outcome"));
        return String.format(
                        Locale.ROOT,
                        "%7d  %s  %-16s  %-20s  %-12s  %s",
                        event.path("position").asLong(),
                        Describe.time(event, "time"),
                        IssueName.of(data),
                        Json.text(event, "type").replaceAll("^dev\\.precedent\\.|\\.v\\d+$", ""),
                        SafeText.oneLine(Json.text(data, "author")),
                        detail.length() > LONGEST_DETAIL ? detail.substring(0, LONGEST_DETAIL) + "…" : detail)
                .stripTrailing();
    }
}
