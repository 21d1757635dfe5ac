package dev.precedent.bench.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Cluster;
import dev.precedent.harness.CommandSender;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/**
 * Bots that write through each node and through Kafka. Every write carries a marker of its own. One that got no answer is
 * sent again under the same idempotency key; one that was acknowledged never is, so its loss would show.
 */
final class Writers implements AutoCloseable {
    static final Pattern MARKER = Pattern.compile("marker[0-9]+");
    static final List<String> WORDS = List.of("hang", "segfault", "timeout", "deadlock", "leak");

    private static final int WRITES_PER_ISSUE = 12;

    private final Cluster cluster;
    private final String project;
    private final Duration pause;
    private final CommandSender commands;
    private final List<CompletableFuture<Void>> bots = new ArrayList<>();
    private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
    private final AtomicInteger markers = new AtomicInteger();
    private final AtomicInteger overHttp = new AtomicInteger();
    private final AtomicInteger retries = new AtomicInteger();
    private volatile boolean writing = true;

    Writers(Cluster cluster, String project, int perNode, Duration pause) {
        this.cluster = cluster;
        this.project = project;
        this.pause = pause;
        commands = new CommandSender(cluster.broker());
        for (int i = 0; i < perNode * cluster.nodes().size(); i++) {
            int home = i;
            bots.add(CompletableFuture.runAsync(() -> writeOverHttp(home), Thread::startVirtualThread));
        }
        bots.add(CompletableFuture.runAsync(this::writeThroughKafka, Thread::startVirtualThread));
    }

    Set<String> acknowledged() {
        return acknowledged;
    }

    int acknowledgedOverHttp() {
        return overHttp.get();
    }

    int retries() {
        return retries.get();
    }

    /** Returns when every write is acknowledged. */
    @Override
    public void close() {
        writing = false;
        try (commands) {
            bots.forEach(CompletableFuture::join);
        }
    }

    private void writeOverHttp(int home) {
        var issues = "/projects/" + project + "/issues";
        var comments = "";
        for (int i = 0; writing; i++) {
            var marker = nextMarker();
            if (i % WRITES_PER_ISSUE == 0) {
                var opened = persist(
                        home,
                        issues,
                        marker,
                        Map.of("title", "A " + WORDS.get(i % WORDS.size()), "body", text(marker)));
                comments = issues + "/" + opened.path("number").asInt() + "/comments";
            } else {
                persist(home, comments, marker, Map.of("body", text(marker)));
            }
            acknowledged.add(marker);
            overHttp.incrementAndGet();
        }
    }

    /** Goes from node to node, as behind a load balancer. */
    private JsonNode persist(int home, String path, String key, Object body) {
        for (int node = home; ; node++) {
            try {
                var reply = cluster.admin(node % cluster.nodes().size())
                        .with("Idempotency-Key", key)
                        .post(path, body);
                if (reply.status() != 503 && reply.status() != 429) {
                    return reply.ok();
                }
            } catch (UncheckedIOException noAnswer) {
                // Whether it was stored is unknown, which is what the key is for.
            }
            retries.incrementAndGet();
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    /** Half the commands have no key, and rely on their offset. The others are sent twice, to any partition. */
    private void writeThroughKafka() {
        var token = cluster.nodes().getFirst().adminToken();
        for (int i = 0; writing; i++) {
            var marker = nextMarker();
            var command = new HashMap<String, Object>(Map.of(
                    "command", "post-comment", "project", project, "number", 1, "data", Map.of("body", text(marker))));
            if (i % 2 == 0) {
                command.put("idempotencyKey", marker);
                commands.send(token, marker + " again", command);
            }
            commands.send(token, marker, command);
            acknowledged.add(marker);
        }
    }

    private String nextMarker() {
        LockSupport.parkNanos(pause.toNanos());
        return "marker" + markers.incrementAndGet();
    }

    /** Some have facts in them, so that the reader appends events too. */
    private static String text(String marker) {
        var random = ThreadLocalRandom.current();
        return "Seen in " + marker + ", a " + WORDS.get(random.nextInt(WORDS.size())) + "."
                + (random.nextInt(4) == 0 ? " It fails with UCX 1." + random.nextInt(14, 20) + ".0." : "");
    }
}
