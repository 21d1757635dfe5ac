package dev.precedent.server.kafka;

import dev.precedent.application.Precedent;
import dev.precedent.application.background.Outages;
import dev.precedent.server.rest.Problems;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Applies what a poll brought of one partition, in waves that share a commit. A wave holds no key twice, so each key
 * keeps its order even when a wave has to be repeated.
 */
final class PartitionTurn {
    /** After this long, what is left of a poll waits for the next: the group must hear from this member in time. */
    private static final Duration TURN = Duration.ofSeconds(2);

    private static final int WAVE = 32;

    private final Precedent precedent;
    private final String rejectedTopic;

    /** How far the records were dealt with, and whether an outage stopped them there. */
    record Progress(long next, List<ProducerRecord<byte[], byte[]>> rejections, boolean stopped) {}

    PartitionTurn(Precedent precedent, String rejectedTopic) {
        this.precedent = precedent;
        this.rejectedTopic = rejectedTopic;
    }

    Progress take(List<ConsumerRecord<byte[], byte[]>> records) {
        var rejections = new ArrayList<ProducerRecord<byte[], byte[]>>();
        long began = System.nanoTime();
        for (int done = 0; done < records.size(); ) {
            if (System.nanoTime() - began > TURN.toNanos()) {
                return new Progress(records.get(done).offset(), rejections, false);
            }
            for (Optional<Throwable> outcome : applyWave(records.subList(done, records.size()))) {
                var record = records.get(done++);
                if (outcome.filter(PartitionTurn::passes).isPresent()) {
                    return new Progress(record.offset(), rejections, true);
                }
                outcome.ifPresent(
                        failure -> rejections.add(Rejections.of(rejectedTopic, record, Problems.describe(failure))));
            }
        }
        return new Progress(records.getLast().offset() + 1, rejections, false);
    }

    /** Applies the first records side by side, and gives the failure of each, if any. */
    private List<Optional<Throwable>> applyWave(List<ConsumerRecord<byte[], byte[]>> waiting) {
        var keys = new HashSet<ByteBuffer>();
        var running = new ArrayList<CompletableFuture<Optional<Throwable>>>();
        for (var record : waiting) {
            if (keys.size() == WAVE
                    || !keys.add(ByteBuffer.wrap(Objects.requireNonNullElse(record.key(), new byte[0])))) {
                break;
            }
            running.add(CompletableFuture.supplyAsync(() -> apply(record), Thread::startVirtualThread));
        }
        return running.stream().map(CompletableFuture::join).toList();
    }

    private Optional<Throwable> apply(ConsumerRecord<byte[], byte[]> record) {
        try {
            CommandRecord.apply(precedent, record);
            return Optional.empty();
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            return Optional.of(failure);
        }
    }

    private static boolean passes(Throwable failure) {
        return Outages.passes(failure) || failure instanceof OutOfMemoryError;
    }
}
