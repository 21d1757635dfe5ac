package dev.precedent.cli.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.threads.BadRecord;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.Post;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.SourceId;

/** Precedent's own format. The server checks its fields; here it only gets an identity and times in one spelling. */
final class ThreadFormat {
    private ThreadFormat() {}

    static boolean read(JsonNode record, String place, Sink sink) {
        if (!(record instanceof ObjectNode json)
                || !(json.has("ref") || json.path("project").isTextual())
                || !(json.has("project") || json.has("title") || json.has("body") || json.has("comments"))
                || json.has("iid")) {
            return false;
        }
        if (Json.text(json, "ref").isBlank()) {
            throw new BadRecord("\"ref\" is missing: a thread needs the id that it has in its source");
        }
        json.remove(IssueThread.HINTS);
        var id = new SourceId(Json.text(json, "project"), Json.text(json, "ref"));
        json.put("ref", id.ref());
        respell(json);
        json.path("comments").forEach(ThreadFormat::respell);
        for (JsonNode original : json.path("duplicate_of")) {
            if (original instanceof ObjectNode link) {
                String project = Json.text(link, "project");
                link.put(IssueThread.HINTS, project.isEmpty() ? id.scope() : project);
            }
        }
        sink.thread(place, new IssueThread(id, json));
        return true;
    }

    private static void respell(JsonNode post) {
        if (post instanceof ObjectNode json) {
            new Post(json).times(Json.text(json, "created"), Json.text(json, "updated"));
        }
    }
}
