package dev.precedent.system.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.harness.EventSource;
import dev.precedent.harness.Inbox;
import dev.precedent.system.SharedCluster;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The ways of following a project's events. Each gives what has arrived so far. */
enum Channel {
    FEED {
        @Override
        Supplier<List<JsonNode>> follow(Api subscriber, String project, List<AutoCloseable> opened) {
            return () -> subscriber.events("/events?project=" + project);
        }
    },
    STREAM {
        @Override
        Supplier<List<JsonNode>> follow(Api subscriber, String project, List<AutoCloseable> opened) {
            var source = new EventSource(subscriber, "?after=0&project=" + project);
            opened.add(source);
            return source::events;
        }
    },
    WEBHOOK {
        @Override
        Supplier<List<JsonNode>> follow(Api subscriber, String project, List<AutoCloseable> opened) throws IOException {
            var inbox = new Inbox();
            var id = subscriber
                    .post("/webhooks", Map.of("url", inbox.url(), "project", project, "after", "0"))
                    .ok()
                    .get("id");
            opened.add(() -> subscriber.send("DELETE", "/webhooks/" + id.asText(), null));
            opened.add(inbox);
            return () -> inbox.events().stream().distinct().toList();
        }
    },
    KAFKA {
        @Override
        Supplier<List<JsonNode>> follow(Api subscriber, String project, List<AutoCloseable> opened) {
            return () -> SharedCluster.published(project);
        }
    };

    abstract Supplier<List<JsonNode>> follow(Api subscriber, String project, List<AutoCloseable> opened)
            throws IOException;
}
