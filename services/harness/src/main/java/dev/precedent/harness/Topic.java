package dev.precedent.harness;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Follows a topic from its beginning, with the ordinary client. */
public final class Topic implements AutoCloseable {
    private final Queue<ConsumerRecord<String, String>> records = new ConcurrentLinkedQueue<>();
    private final Queue<JsonNode> values = new ConcurrentLinkedQueue<>();
    private volatile boolean open = true;

    /** Waits until somebody has made the topic. */
    public Topic(Broker broker, String name) {
        var settings = new HashMap<>(broker.clientSettings());
        settings.put("auto.offset.reset", "earliest");
        var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
        Patience.until(name + " exists", () -> !consumer.partitionsFor(name).isEmpty());
        consumer.assign(partitions(consumer, name));
        Thread.ofPlatform().daemon().start(() -> follow(consumer));
    }

    static List<TopicPartition> partitions(KafkaConsumer<?, ?> consumer, String name) {
        return consumer.partitionsFor(name).stream()
                .map(info -> new TopicPartition(name, info.partition()))
                .toList();
    }

    /** All that has arrived so far, each partition's in order. */
    public List<ConsumerRecord<String, String>> records() {
        return List.copyOf(records);
    }

    public List<JsonNode> values() {
        return List.copyOf(values);
    }

    @Override
    public void close() {
        open = false;
    }

    private void follow(KafkaConsumer<String, String> consumer) {
        try (consumer) {
            while (open) {
                for (var record : consumer.poll(Duration.ofMillis(500))) {
                    records.add(record);
                    values.add(Api.parse(record.value()));
                }
            }
        }
    }
}
