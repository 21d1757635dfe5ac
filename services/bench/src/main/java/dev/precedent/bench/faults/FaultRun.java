package dev.precedent.bench.faults;

import dev.precedent.harness.Cluster;
import dev.precedent.harness.Inbox;
import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Patience;
import dev.precedent.harness.Topic;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Keeps a cluster under write load, lets one fault after another strike it, and then audits it. */
public final class FaultRun {
    private static final Duration CATCHING_UP = Duration.ofMinutes(3);
    private static final String ROW = "%-30s %13s %8s %14s %15s%n";

    private final Cluster cluster;
    private final Plan plan;
    private final PrintStream out;
    private final String project;

    /**
     * How hard and how long.
     *
     * @param pause between two writes of one writer
     * @param outage how long each fault lasts at least
     * @param longCuts whether a cut, like a kill, lasts until the other node has taken over
     */
    public record Plan(int writersPerNode, Duration pause, Duration outage, boolean longCuts) {}

    public FaultRun(Cluster cluster, Plan plan, PrintStream out) {
        this.cluster = cluster;
        this.plan = plan;
        this.out = out;
        project = cluster.admin(0).newProject("public");
    }

    public List<Audit.Finding> run() throws IOException {
        var api = cluster.admin(0);
        api.newIssue(project, "Commands from Kafka land here", "");
        try (var topic = new Topic(cluster.broker(), "precedent.events");
                var inbox = new Inbox();
                var stream = new StreamFollower(cluster, project)) {
            var webhook = api.post("/webhooks", Map.of("url", inbox.url(), "project", project, "after", "0"))
                    .ok();
            var writers = new Writers(cluster, project, plan.writersPerNode, plan.pause);
            try (writers) {
                out.printf(ROW, "Fault", "Acknowledged", "Retried", "Relayed", "Seconds");
                Stream.concat(Fault.kills(cluster).stream(), Fault.cuts(cluster, plan.longCuts).stream())
                        .forEach(fault -> endure(fault, writers, topic));
            }
            awaitOrGoOn(cluster.broker()::commandsConsumed);
            cluster.nodes().forEach(node -> node.admin().awaitSettled());
            var audit = new Audit(cluster, project);
            var findings = new ArrayList<>(audit.writes(writers.acknowledged()));
            var newcomer = cluster.newcomer().start();
            findings.addAll(audit.against(newcomer.admin()));
            newcomer.stop();
            findings.add(audit.storedState());
            awaitOrGoOn(() -> audit.allArrived(topic.values())
                    && audit.allArrived(stream.events())
                    && audit.allArrived(inbox.events()));
            findings.add(audit.arrivals("are missing or out of order on the topic", topic.values(), true));
            findings.add(audit.arrivals("are missing or out of order at a webhook", inbox.events(), true));
            findings.add(audit.arrivals("a stream missed, reordered or repeated", stream.events(), false));
            api.send("DELETE", "/webhooks/" + webhook.path("id").asText(), null);
            out.printf("%n%d writes, %d events%n", writers.acknowledged().size(), audit.events());
            return findings;
        }
    }

    private void endure(Fault fault, Writers writers, Topic topic) {
        awaitWrites(writers);
        long began = System.nanoTime();
        fault.strike().run();
        int acknowledged = writers.acknowledgedOverHttp();
        int retried = writers.retries();
        int relayed = topic.records().size();
        LockSupport.parkNanos(plan.outage.toNanos());
        if (fault.untilTakenOver()) {
            awaitWrites(writers);
            // Nothing but a relay that works now can publish what is written now.
            var since = Instant.now();
            Patience.until(
                    "the other node relays",
                    () -> topic.values().stream()
                            .anyMatch(event -> Instant.parse(
                                            event.at("/data/recordedAt").asText())
                                    .isAfter(since)));
        }
        out.printf(
                ROW,
                fault.name(),
                writers.acknowledgedOverHttp() - acknowledged,
                writers.retries() - retried,
                topic.records().size() - relayed,
                Duration.ofNanos(System.nanoTime() - began).toSeconds());
        fault.heal().run();
        Patience.until("both nodes are ready", () -> cluster.nodes().stream().allMatch(NodeProcess::ready));
    }

    private static void awaitWrites(Writers writers) {
        int goal = writers.acknowledgedOverHttp() + 20;
        Patience.until("writes go on", () -> writers.acknowledgedOverHttp() >= goal);
    }

    /** What has not arrived by then is for the audit to report. */
    private void awaitOrGoOn(BooleanSupplier condition) {
        try {
            Patience.until("everything has arrived", CATCHING_UP, condition);
        } catch (IllegalStateException gaveUp) {
            out.println(gaveUp.getMessage());
        }
    }
}
