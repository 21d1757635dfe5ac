package dev.precedent.cli.issues;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.terminal.SafeText;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Style;

/** The parts of an issue, in a few words each. */
public final class Describe {
    private Describe() {}

    public static String status(JsonNode status) {
        String reason = Json.text(status, "reason");
        return Json.text(status, "state") + (reason.isEmpty() ? "" : " (" + reason + ")");
    }

    /** One line that names an issue. */
    public static String issue(JsonNode issue) {
        return IssueName.of(issue) + "  " + SafeText.oneLine(Json.text(issue, "title")) + "  ["
                + status(issue.path("status")) + "]";
    }

    /** The first workaround that is known to work; empty if there is none. */
    public static String workingWorkaround(JsonNode issue) {
        for (JsonNode workaround : issue.path("workarounds")) {
            if (Json.text(workaround, "state").equals("works")) {
                return Json.text(workaround, "text");
            }
        }
        return "";
    }

    /** Prints the workarounds that are worth trying, indented under their issue. */
    public static void workarounds(Shell shell, JsonNode issue) {
        for (JsonNode workaround : issue.path("workarounds")) {
            String state = Json.text(workaround, "state");
            if (!state.equals("fails")) {
                shell.say(
                        Style.of(state),
                        "    workaround (" + state + "): "
                                + Json.text(workaround, "text").replace("\n", "\n      "));
            }
        }
    }

    public static String time(JsonNode json, String field) {
        String time = Json.text(json, field);
        return time.length() < 16 ? time : time.substring(0, 16).replace('T', ' ') + "Z";
    }
}
