package dev.precedent.cli.finding;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;

/** What the answers of search, match and check have in common. */
final class Hits {
    private Hits() {}

    static int checkedLimit(int limit) {
        if (limit < 1) {
            throw Failure.usage("--limit must be at least 1");
        }
        return limit;
    }

    static void warnIfIncomplete(Shell shell, JsonNode answer) {
        if (answer.hasNonNull("notice")) {
            shell.warn(Json.text(answer, "notice"));
        }
        if (answer.path("behind").asBoolean()) {
            shell.warn("The index is still catching up, so the newest issues may be missing.");
        }
    }
}
