package dev.precedent.cli.importing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.threads.IssueThread;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Joins the records that describe one issue. */
final class Merging {
    private Merging() {}

    /** Joins two versions of an issue, as overlapping exports hold them. The newer wins, and no comment is lost. */
    static ObjectNode versions(ObjectNode first, ObjectNode second) {
        if (first.isEmpty()) {
            return second;
        }
        boolean secondIsOlder = second.has("updated") && time(second, "updated").isBefore(time(first, "updated"));
        ObjectNode older = secondIsOlder ? second : first;
        ObjectNode newer = secondIsOlder ? first : second;
        Map<String, JsonNode> comments = byRef(older.path("comments"));
        comments.putAll(byRef(newer.path("comments")));
        older.setAll(newer);
        if (!comments.isEmpty()) {
            older.putArray("comments").addAll(comments.values());
        }
        return older;
    }

    /** Adds a comment, a description or the time of a status change that was kept apart from its issue. */
    static void part(ObjectNode thread, ObjectNode part) {
        part.path("comments")
                .forEach(comment -> thread.withArrayProperty("comments").add(comment));
        JsonNode changed = part.path(IssueThread.HINTS).path("statusChanged");
        if (thread.path("status") instanceof ObjectNode status
                && time(part.path(IssueThread.HINTS), "statusChanged").isAfter(time(status, "changed"))) {
            status.set("changed", changed);
        }
        if (part.path(IssueThread.HINTS) instanceof ObjectNode hints) {
            thread.withObjectProperty(IssueThread.HINTS).setAll(hints);
        }
        thread.setAll(part.retain("body", "confidential"));
    }

    /** Puts comments that came in any order, and perhaps twice, into the order in which they were written. */
    static void orderComments(ObjectNode thread) {
        if (thread.has("comments")) {
            var comments = new ArrayList<>(byRef(thread.path("comments")).values());
            comments.sort(Comparator.comparing(comment -> time(comment, "created")));
            thread.putArray("comments").addAll(comments);
        }
    }

    /** Trackers may leave an issue's time alone when a comment changes, and the server would take the thread for old. */
    static void countCommentEdits(ObjectNode thread) {
        for (JsonNode comment : thread.path("comments")) {
            if (thread.hasNonNull("updated") && time(comment, "updated").isAfter(time(thread, "updated"))) {
                thread.set("updated", comment.path("updated"));
            }
        }
    }

    private static Map<String, JsonNode> byRef(JsonNode comments) {
        var found = new LinkedHashMap<String, JsonNode>();
        for (JsonNode comment : comments) {
            String ref = comment.hasNonNull("ref") ? "ref " + Json.text(comment, "ref") : "place " + found.size();
            found.merge(
                    ref, comment, (one, other) -> time(other, "updated").isBefore(time(one, "updated")) ? one : other);
        }
        return found;
    }

    private static Instant time(JsonNode json, String field) {
        String text = Json.text(json, field);
        return text.isBlank() ? Instant.MIN : Instant.parse(text);
    }
}
