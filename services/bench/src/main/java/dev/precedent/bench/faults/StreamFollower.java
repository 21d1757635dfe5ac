package dev.precedent.bench.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Cluster;
import dev.precedent.harness.EventSource;
import dev.precedent.harness.Patience;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/** Follows a project's stream as a browser would: when it ends, again with {@code Last-Event-ID}, at the next node. */
final class StreamFollower implements AutoCloseable {
    private final List<EventSource> connections = new CopyOnWriteArrayList<>();
    private volatile boolean following = true;

    StreamFollower(Cluster cluster, String project) {
        Thread.startVirtualThread(() -> {
            var cursor = "0";
            for (int node = 0; following; node = (node + 1) % cluster.nodes().size()) {
                try (var source =
                        new EventSource(cluster.admin(node).with("Last-Event-ID", cursor), "?project=" + project)) {
                    connections.add(source);
                    Patience.until("the stream ends", Duration.ofDays(1), () -> source.ended() || !following);
                    cursor = source.lastEventId().isEmpty() ? cursor : source.lastEventId();
                } catch (CompletionException | IllegalStateException nodeIsDown) {
                    LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
                }
            }
        });
    }

    List<JsonNode> events() {
        return connections.stream().flatMap(source -> source.events().stream()).toList();
    }

    @Override
    public void close() {
        following = false;
    }
}
