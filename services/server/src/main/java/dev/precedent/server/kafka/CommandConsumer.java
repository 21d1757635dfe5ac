package dev.precedent.server.kafka;

import dev.precedent.application.Precedent;
import dev.precedent.application.background.Worker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * This node's member of the group that reads the commands topic. Partitions go side by side. An offset is committed
 * once its command is stored or its rejection is acknowledged.
 */
final class CommandConsumer implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final PartitionTurn turn;
    private final KafkaSettings settings;
    private final Worker worker;
    private volatile @Nullable Session session;

    private record Session(Consumer<byte[], byte[]> commands, OrderedProducer rejections) {}

    CommandConsumer(Precedent precedent, KafkaSettings settings) {
        turn = new PartitionTurn(precedent, settings.topics().rejected());
        this.settings = settings;
        worker = Worker.start("kafka-commands", this::step);
    }

    @Override
    public void close() {
        worker.close();
        disconnect();
    }

    private void step() throws InterruptedException {
        var current = session;
        if (current == null) {
            var topics = settings.topics();
            settings.ensureTopics(topics.commands(), topics.rejected());
            current = new Session(settings.consumer(), new OrderedProducer(settings.producer()));
            session = current;
            current.commands.subscribe(List.of(topics.commands()));
        }
        try {
            consume(current);
        } catch (RuntimeException | Error failure) {
            // This session has moved past what it polled. The next begins at the committed offsets.
            disconnect();
            throw failure;
        }
    }

    private void consume(Session current) throws InterruptedException {
        var records = current.commands.poll(POLL);
        var running = new HashMap<TopicPartition, CompletableFuture<PartitionTurn.Progress>>();
        records.partitions()
                .forEach(partition -> running.put(
                        partition,
                        CompletableFuture.supplyAsync(
                                () -> turn.take(records.records(partition)), Thread::startVirtualThread)));
        var offsets = new HashMap<TopicPartition, OffsetAndMetadata>();
        var rejections = new ArrayList<ProducerRecord<byte[], byte[]>>();
        boolean stopped = false;
        for (var entry : running.entrySet()) {
            var progress = entry.getValue().join();
            offsets.put(entry.getKey(), new OffsetAndMetadata(progress.next()));
            rejections.addAll(progress.rejections());
            if (progress.next() <= records.records(entry.getKey()).getLast().offset()) {
                current.commands.seek(entry.getKey(), progress.next());
            }
            stopped |= progress.stopped();
        }
        if (!offsets.isEmpty()) {
            current.rejections.send(rejections);
            current.commands.commitSync(offsets, PATIENCE);
        }
        if (stopped) {
            Thread.sleep(POLL);
        }
    }

    private void disconnect() {
        var current = session;
        session = null;
        if (current != null) {
            current.rejections.close();
            current.commands.close(CloseOptions.timeout(Duration.ofSeconds(2)));
        }
    }
}
