package dev.precedent.system;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Cluster;
import dev.precedent.harness.Topic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** One pair of nodes and one broker for all tests that need them. They keep apart by making projects of their own. */
public final class SharedCluster {
    private static Cluster cluster;
    private static Topic events;

    private SharedCluster() {}

    public static synchronized Cluster get() {
        if (cluster == null) {
            try {
                cluster = new Cluster();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return cluster;
    }

    public static synchronized Topic events() {
        if (events == null) {
            events = new Topic(get().broker(), "precedent.events");
        }
        return events;
    }

    /** The events of one project that are on the topic by now, without repeats. */
    public static List<JsonNode> published(String project) {
        return events().values().stream()
                .filter(event -> event.at("/data/project").asText().equals(project))
                .distinct()
                .toList();
    }
}
