package dev.precedent.bench.speed;

import dev.precedent.harness.Cluster;
import dev.precedent.harness.CommandSender;
import dev.precedent.harness.Patience;
import dev.precedent.harness.Topic;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Times Kafka in and out, on the two nodes and the broker of the fault run. */
final class KafkaTimings {
    private static final int MANY = 2_000;

    private KafkaTimings() {}

    static void measure(Timings timings, Corpus corpus) throws IOException {
        try (var cluster = new Cluster();
                var sender = new CommandSender(cluster.broker());
                var topic = new Topic(cluster.broker(), "precedent.events")) {
            var api = cluster.admin(0);
            var project = api.newProject("public");
            var token = cluster.nodes().getFirst().adminToken();
            var opened = new AtomicInteger();
            IntConsumer awaitOpened = more -> {
                int goal = opened.addAndGet(more);
                Patience.until(
                        "the topic has them",
                        () -> topic.values().stream()
                                        .filter(event ->
                                                event.path("type").asText().contains("issue.opened"))
                                        .count()
                                >= goal);
            };
            IntConsumer command = count -> {
                IntStream.range(0, count)
                        .mapToObj(i -> sender.submit(
                                token,
                                "k" + i,
                                Map.of("command", "open-issue", "project", project, "data", corpus.unseen(i))))
                        .toList()
                        .forEach(CompletableFuture::join);
                awaitOpened.accept(count);
            };
            // The consumer group forms first.
            command.accept(MANY / 10);
            timings.once(
                    "Kafka in",
                    "Open issues, until they are on the events topic",
                    () -> command.accept(1),
                    () -> command.accept(MANY),
                    "2,000 commands");
            IntConsumer imported = count -> {
                api.importThreads(IntStream.range(0, count)
                        .mapToObj(i -> Map.of(
                                "project",
                                project,
                                "ref",
                                count + "-" + i,
                                "title",
                                corpus.get(i).title(),
                                "body",
                                corpus.get(i).body()))
                        .toList());
                awaitOpened.accept(count);
            };
            timings.once(
                    "Kafka out",
                    "Import, until it is on the topic",
                    () -> imported.accept(1),
                    () -> imported.accept(MANY),
                    "2,000 issues");
        }
    }
}
