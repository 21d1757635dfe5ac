package dev.precedent.server.kafka;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** The standard client settings, from variables: {@code KAFKA_SASL_JAAS_CONFIG} is {@code sasl.jaas.config}. */
final class KafkaSettings {
    private static final String PREFIX = "KAFKA_";

    private final Map<String, Object> given = new HashMap<>(Map.of("enable.metrics.push", "false"));
    private final Topics topics;

    /** A value that the client would refuse is refused here, at the start. */
    KafkaSettings(Map<String, String> environment, Topics topics) {
        this.topics = topics;
        environment.forEach((name, value) -> {
            if (name.startsWith(PREFIX) && !value.isBlank()) {
                given.put(
                        name.substring(PREFIX.length()).toLowerCase(Locale.ROOT).replace('_', '.'), value.strip());
            }
        });
        ProducerConfig.configDef().parse(producing());
        ConsumerConfig.configDef().parse(consuming());
    }

    Topics topics() {
        return topics;
    }

    /** Also shows that the brokers can be reached and let this node in. */
    void ensureTopics(String... names) throws InterruptedException {
        topics.ensure(between(Map.of(), Map.of("request.timeout.ms", "5000", "default.api.timeout.ms", "5000")), names);
    }

    KafkaProducer<byte[], byte[]> producer() {
        return new KafkaProducer<>(producing());
    }

    KafkaConsumer<byte[], byte[]> consumer() {
        return new KafkaConsumer<>(consuming());
    }

    int maxRequestBytes() {
        return new ProducerConfig(producing()).getInt(ProducerConfig.MAX_REQUEST_SIZE_CONFIG);
    }

    /** With one request in flight and none expiring, a record that fails is never overtaken by a later one. */
    private Map<String, Object> producing() {
        var settings = between(
                Map.of("max.block.ms", "5000"),
                Map.of(
                        "acks",
                        "all",
                        "enable.idempotence",
                        "true",
                        "max.in.flight.requests.per.connection",
                        "1",
                        "retries",
                        Integer.MAX_VALUE,
                        "delivery.timeout.ms",
                        Integer.MAX_VALUE,
                        "partitioner.ignore.keys",
                        "false",
                        "key.serializer",
                        ByteArraySerializer.class,
                        "value.serializer",
                        ByteArraySerializer.class));
        settings.remove("transactional.id");
        return settings;
    }

    private Map<String, Object> consuming() {
        var settings = between(
                Map.of(
                        "group.id",
                        topics.prefix(),
                        "auto.offset.reset",
                        "earliest",
                        "isolation.level",
                        "read_committed",
                        // Bounds a poll's memory where the records are compressed.
                        "max.poll.records",
                        "500",
                        // A poll is filled a partition at a time, so each gives little. A larger batch comes alone.

                        "max.partition.fetch.bytes",
                        256 << 10,
                        "fetch.max.bytes",
                        8 << 20),
                Map.of(
                        "enable.auto.commit",
                        "false",
                        "allow.auto.create.topics",
                        "false",
                        "key.deserializer",
                        ByteArrayDeserializer.class,
                        "value.deserializer",
                        ByteArrayDeserializer.class));
        // The newer group protocol leaves this to the broker, and refuses it here.
        if (!"consumer".equalsIgnoreCase(String.valueOf(settings.get("group.protocol")))) {
            settings.putIfAbsent("session.timeout.ms", "10000");
        }
        return settings;
    }

    /** What is given overrides the defaults, but not what the guarantees rest on. */
    private Map<String, Object> between(Map<String, Object> defaults, Map<String, Object> fixed) {
        var settings = new HashMap<>(defaults);
        settings.putAll(given);
        settings.putAll(fixed);
        return settings;
    }
}
