package dev.precedent.server.kafka;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.jspecify.annotations.Nullable;

/** Sends records so that none reaches a partition behind a gap. After a failure it is closed, and sends nothing more. */
final class OrderedProducer implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private final Producer<byte[], byte[]> producer;

    /** Some of the records may be on the topic. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final int valueBytes;

        private Failure(Exception cause, int valueBytes) {
            super("Kafka did not take a record: " + cause, cause, false, false);
            this.valueBytes = valueBytes;
        }

        /** The size of the record's value, if that is why. */
        Optional<Integer> tooLarge() {
            return getCause() instanceof RecordTooLargeException ? Optional.of(valueBytes) : Optional.empty();
        }
    }

    OrderedProducer(Producer<byte[], byte[]> producer) {
        this.producer = producer;
    }

    /** Returns when all are acknowledged. It gives up once the brokers have acknowledged none for a while. */
    void send(List<ProducerRecord<byte[], byte[]>> records) throws InterruptedException {
        var first = new AtomicReference<@Nullable Failure>();
        try {
            var acknowledgements = new ArrayList<Future<?>>();
            for (var record : records) {
                acknowledgements.add(producer.send(record, (stored, failure) -> {
                    if (failure != null && first.compareAndSet(null, new Failure(failure, record.value().length))) {
                        // From within the callback, before the client sends what is queued behind this record.
                        close();
                    }
                }));
            }
            for (var acknowledgement : acknowledgements) {
                acknowledgement.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
            }
        } catch (ExecutionException | TimeoutException | KafkaException | IllegalStateException e) {
            var failure = Objects.requireNonNullElseGet(first.get(), () -> new Failure(e, 0));
            close();
            throw failure;
        }
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
    }
}
