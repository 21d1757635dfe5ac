package dev.precedent.server.kafka;

import dev.precedent.application.Precedent;
import dev.precedent.application.background.Backlog;
import dev.precedent.application.background.Worker;
import dev.precedent.application.feed.Publications;
import dev.precedent.store.job.JobQueue;
import dev.precedent.store.kafka.RelayLease;
import dev.precedent.store.log.LogWatch;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Sends the log to the events topic, in order and at least once. One node holds the lease; the others stand by. */
final class Relay implements Backlog, AutoCloseable {
    private static final int EVENTS_PER_BATCH = 1_000;
    private static final Duration STAND_BY = Duration.ofMillis(500);

    /** Under load, this lets events gather, and so leaves the database to the writers. */
    private static final Duration GATHER = Duration.ofMillis(50);

    private static final Duration RENEWAL = JobQueue.LEASE.dividedBy(4);

    private final Publications publications;
    private final LogWatch watch;
    private final KafkaSettings settings;
    private final RelayLease lease;
    private final EventRecords records;
    private final Worker worker;
    private @Nullable OrderedProducer producer;

    Relay(Precedent precedent, KafkaSettings settings) {
        publications = precedent.publications();
        watch = precedent.core().watch();
        this.settings = settings;
        lease = new RelayLease(precedent.core().database(), settings.topics().events());
        records = new EventRecords(settings.topics().events(), settings.maxRequestBytes());
        worker = Worker.start("kafka-relay", this::step);
    }

    @Override
    public String name() {
        return "kafka";
    }

    @Override
    public long lag() {
        return lease.lag();
    }

    @Override
    public boolean holdsUpSearch() {
        return false;
    }

    @Override
    public void close() {
        worker.close();
        resign();
    }

    private void step() throws InterruptedException {
        // A node that cannot reach the brokers does not compete for the lease.
        var connected = producer;
        if (connected == null) {
            settings.ensureTopics(settings.topics().events());
            connected = new OrderedProducer(settings.producer());
            producer = connected;
        }
        var position = lease.hold().orElse(null);
        if (position == null) {
            Thread.sleep(STAND_BY);
        } else if (awaitBeyond(position)) {
            relay(connected, position);
        }
    }

    private boolean awaitBeyond(long position) throws InterruptedException {
        long began = System.nanoTime();
        while (watch.awaitBeyond(position) <= position) {
            if (System.nanoTime() - began > RENEWAL.toNanos() / 2) {
                return false;
            }
        }
        return true;
    }

    private void relay(OrderedProducer connected, long position) throws InterruptedException {
        var batch = publications.next(position, EVENTS_PER_BATCH);
        try {
            connected.send(batch.events().stream().map(records::of).toList());
        } catch (OrderedProducer.Failure failure) {
            resign();
            failure.tooLarge().ifPresent(records::stayBelow);
            throw failure;
        }
        lease.acknowledged(batch.through());
        if (batch.events().size() < EVENTS_PER_BATCH) {
            Thread.sleep(GATHER);
        }
    }

    private void resign() {
        var connected = producer;
        producer = null;
        if (connected != null) {
            connected.close();
            lease.release();
        }
    }
}
