package dev.precedent.cli.issues;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.Verb;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.SafeText;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Style;
import dev.precedent.cli.terminal.Words;
import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        header = "Show an issue and what is known about it.",
        footer = {"", "Example:", "  precedent show ucx#12 --comments"})
public final class ShowVerb extends Verb {
    private static final int FRAMES_SHOWN = 4;

    @Parameters(paramLabel = "ISSUE", description = IssueName.HELP)
    String name = "";

    @Option(
            names = {"-c", "--comments"},
            description = "Show the comments too.")
    boolean withComments;

    public ShowVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) {
        String path = IssueName.resolve(name, api).path();
        JsonNode issue = api.get(path);
        if (withComments && issue instanceof ObjectNode whole) {
            whole.set("comments", api.all(path + "/comments"));
        }
        return print(issue, () -> {
            shell.say(Style.HEADING, IssueName.of(issue) + "  " + SafeText.oneLine(Json.text(issue, "title")));
            shell.say(Style.QUIET, api.url() + path);
            shell.say("");
            summary(issue);
            facts(issue);
            posts(issue);
        });
    }

    private void summary(JsonNode issue) {
        JsonNode status = issue.path("status");
        field(
                "Status",
                Style.of(Json.text(status, "state")),
                Describe.status(status)
                        + (Json.text(status, "basis").equals("read") ? ", as read from the thread" : ""));
        field("Reopen when", Style.PLAIN, Json.text(status, "reopenWhen"));
        field("Suggested", Style.DOUBTFUL, Describe.status(issue.path("suggestedStatus")));
        issue.path("flags").forEach(flag -> field("Attention", Style.BAD, Json.text(flag, "explanation")));
        field("Labels", Style.PLAIN, String.join(", ", Json.names(issue.path("labels"))));
        field("Assignees", Style.PLAIN, String.join(", ", Json.names(issue.path("assignees"))));
        field("Source", Style.PLAIN, Json.text(issue, "url", "ref"));
        JsonNode occurrences = issue.path("occurrences");
        if (occurrences.isObject()) {
            field(
                    "Reported",
                    Style.PLAIN,
                    Words.count(occurrences.path("total").asLong(), "time") + ", last "
                            + Describe.time(occurrences, "last"));
        }
    }

    private void facts(JsonNode issue) {
        field("Fails on", Style.BAD, seen(issue, "fails"));
        field("Mixed on", Style.DOUBTFUL, seen(issue, "mixed"));
        field("Works on", Style.GOOD, seen(issue, "works"));
        for (JsonNode fix : issue.path("fixes")) {
            field(
                    "Fixed in",
                    Style.GOOD,
                    fix.hasNonNull("fixed") ? Json.text(fix, "component") + " " + Json.text(fix, "fixed") : "");
        }
        for (JsonNode workaround : issue.path("workarounds")) {
            String state = Json.text(workaround, "state");
            field("Workaround", Style.of(state), Json.text(workaround, "text") + "  (" + state + ")");
        }
        for (JsonNode signature : issue.path("signatures")) {
            List<String> frames = Json.names(signature.path("frames"));
            String top = String.join(" < ", frames.subList(0, Math.min(FRAMES_SHOWN, frames.size())));
            field("Signature", Style.PLAIN, Json.text(signature, "message") + (top.isEmpty() ? "" : "\nin " + top));
        }
        for (JsonNode question : issue.path("openQuestions")) {
            field("Unanswered", Style.PLAIN, Json.text(question, "text"));
        }
        for (JsonNode link : issue.path("links")) {
            field(relation(link), Style.PLAIN, Describe.issue(link));
            Describe.workarounds(shell, link);
        }
    }

    private static String relation(JsonNode link) {
        boolean incoming = link.path("incoming").asBoolean();
        return switch (Json.text(link, "kind")) {
            case "duplicate-of" -> incoming ? "Duplicate" : "Duplicate of";
            case "caused-by" -> incoming ? "Causes" : "Caused by";
            case "same-failure" -> "Same failure";
            case "unrelated" -> "Unrelated";
            default -> "Maybe same";
        };
    }

    private static String seen(JsonNode issue, String outcome) {
        var names = new StringJoiner(", ");
        for (String list : List.of("versions", "platforms")) {
            for (JsonNode entry : issue.path(list)) {
                if (Json.text(entry, "outcome").equals(outcome)) {
                    names.add((Json.text(entry, "component", "name") + " " + Json.text(entry, "version")).strip());
                }
            }
        }
        return names.toString();
    }

    private void field(String label, Style style, String value) {
        if (!value.isBlank()) {
            shell.say(
                    style,
                    label + " ".repeat(14 - label.length()) + value.strip().replace("\n", "\n" + " ".repeat(14)));
        }
    }

    private void posts(JsonNode issue) {
        post(issue);
        issue.path("comments").forEach(this::post);
        int comments = issue.path("commentCount").asInt();
        if (!withComments && comments > 0) {
            shell.say(Style.QUIET, "\n" + Words.count(comments, "comment") + "; --comments shows the whole thread.");
        }
    }

    private void post(JsonNode post) {
        shell.say(
                Style.HEADING,
                "\n" + SafeText.oneLine(Json.text(post, "author")) + ", " + Describe.time(post, "createdAt"));
        shell.out().print(SafeText.of(Json.text(post, "body")).stripTrailing().indent(2));
    }
}
