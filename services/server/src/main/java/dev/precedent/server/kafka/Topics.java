package dev.precedent.server.kafka;

import dev.precedent.application.input.Input;
import dev.precedent.server.node.Environment;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** The names of the three topics, and how many partitions one gets when it has to be made. */
record Topics(String prefix, int partitions) {
    static Topics configured() {
        var prefix = Environment.get("PRECEDENT_KAFKA_PREFIX").orElse("precedent");
        if (!prefix.matches("[A-Za-z0-9._-]{1,200}")) {
            throw new IllegalArgumentException(
                    "PRECEDENT_KAFKA_PREFIX may hold only letters, digits, '.', '_' and '-'");
        }
        var partitions = "PRECEDENT_KAFKA_PARTITIONS";
        return new Topics(prefix, (int)
                Input.number(partitions, Environment.get(partitions).orElse("6"), 1, 10_000));
    }

    String events() {
        return prefix + ".events";
    }

    String commands() {
        return prefix + ".commands";
    }

    String rejected() {
        return commands() + ".rejected";
    }

    /** Asks before it creates, so topics that exist need no right to create any. The broker chooses the replication. */
    void ensure(Map<String, Object> clientSettings, String... names) throws InterruptedException {
        var admin = Admin.create(clientSettings);
        try {
            for (var name : names) {
                if (!succeeds(
                        admin.describeTopics(List.of(name)).allTopicNames(), UnknownTopicOrPartitionException.class)) {
                    succeeds(
                            admin.createTopics(List.of(new NewTopic(name, Optional.of(partitions), Optional.empty())))
                                    .all(),
                            TopicExistsException.class);
                }
            }
        } finally {
            admin.close(Duration.ZERO);
        }
    }

    private static boolean succeeds(Future<?> call, Class<? extends KafkaException> expected)
            throws InterruptedException {
        try {
            call.get();
            return true;
        } catch (ExecutionException e) {
            if (expected.isInstance(e.getCause())) {
                return false;
            }
            throw new IllegalStateException("Kafka is not available: " + e.getCause(), e);
        }
    }
}
