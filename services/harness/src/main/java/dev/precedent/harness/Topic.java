package dev.precedent.harness;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Reads a topic from its beginning, with the ordinary client. */
public final class Topic implements AutoCloseable {
    private final KafkaConsumer<String, String> consumer;
    private final List<ConsumerRecord<String, String>> records = new ArrayList<>();
    private final List<JsonNode> values = new ArrayList<>();

    /** Waits until somebody has made the topic. */
    public Topic(Broker broker, String name) {
        var settings = new HashMap<>(broker.clientSettings());
        settings.putAll(Map.of("auto.offset.reset", "earliest", "max.poll.records", 100_000, "fetch.max.wait.ms", 50));
        consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
        Patience.until(name + " exists", () -> !consumer.partitionsFor(name).isEmpty());
        consumer.assign(partitions(consumer, name));
    }

    static List<TopicPartition> partitions(KafkaConsumer<?, ?> consumer, String name) {
        return consumer.partitionsFor(name).stream()
                .map(info -> new TopicPartition(name, info.partition()))
                .toList();
    }

    /** All that has arrived so far, each partition's in order. */
    public synchronized List<ConsumerRecord<String, String>> records() {
        for (var record : consumer.poll(Duration.ofMillis(50))) {
            records.add(record);
            values.add(Api.parse(record.value()));
        }
        return List.copyOf(records);
    }

    public synchronized List<JsonNode> values() {
        records();
        return List.copyOf(values);
    }

    @Override
    public synchronized void close() {
        consumer.close();
    }
}
