package dev.precedent.harness;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** Writes to the commands topic, as a bot would. */
public final class CommandSender implements AutoCloseable {
    private final KafkaProducer<String, String> producer;

    public CommandSender(Broker broker) {
        var settings = new HashMap<>(broker.clientSettings());
        settings.putAll(Map.of("max.block.ms", 300_000, "delivery.timeout.ms", 300_000));
        producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
    }

    /** Returns once the broker has it. A command is sent as it is if it is a string, else as JSON. */
    public RecordMetadata send(@Nullable String token, String key, Object command) {
        return submit(token, key, command).join();
    }

    /** The same, without waiting. Commands with one key keep their order. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public CompletableFuture<RecordMetadata> submit(@Nullable String token, String key, Object command) {
        var record = new ProducerRecord<>("precedent.commands", key, Api.text(command));
        if (token != null) {
            record.headers().add("authorization", ("Bearer " + token).getBytes(StandardCharsets.UTF_8));
        }
        var stored = new CompletableFuture<RecordMetadata>();
        producer.send(record, (place, failure) -> {
            if (failure == null) {
                stored.complete(place);
            } else {
                stored.completeExceptionally(failure);
            }
        });
        return stored;
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
    }
}
