package dev.precedent.store.log;

import dev.precedent.domain.Refusal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Waiting changes, handed out in bounded batches. Interactive ones go first, but not for ever. */
final class WriteQueue {
    private static final int MOST_WAITING = 4_096;
    private static final int BATCH_CHANGES = 512;
    private static final long BATCH_WEIGHT = 4 << 20;
    private static final long BULK_PATIENCE_NANOS = Duration.ofMillis(100).toNanos();

    private final Deque<Pending<?>> interactive = new ArrayDeque<>();
    private final Deque<Pending<?>> bulk = new ArrayDeque<>();
    private long bulkWaitingSince;
    private boolean closed;

    /** A change and whoever waits for it. */
    record Pending<R>(Change<R> change, CompletableFuture<Written<R>> done) {}

    synchronized void add(Pending<?> pending) {
        var queue = pending.change.priority() == Change.Priority.BULK ? bulk : interactive;
        if (closed || queue.size() >= MOST_WAITING) {
            throw Refusal.unavailable(closed ? "The service is stopping" : "Too many writes are waiting");
        }
        if (bulk.isEmpty()) {
            bulkWaitingSince = System.nanoTime();
        }
        queue.add(pending);
        notifyAll();
    }

    /** Empty once the queue is closed and drained. */
    synchronized List<Pending<?>> take() throws InterruptedException {
        while (interactive.isEmpty() && bulk.isEmpty() && !closed) {
            wait();
        }
        var batch = new ArrayList<Pending<?>>();
        for (long weight = 0; !interactive.isEmpty() && batch.size() < BATCH_CHANGES && weight < BATCH_WEIGHT; ) {
            if (interactive.element().change.priority() == Change.Priority.ALONE) {
                return batch.isEmpty() ? List.of(interactive.remove()) : batch;
            }
            weight += interactive.element().change.weight();
            batch.add(interactive.remove());
        }
        // A bulk change is a batch of work already, so one at a time bounds what an interactive write waits for.
        if (!bulk.isEmpty() && (batch.isEmpty() || System.nanoTime() - bulkWaitingSince > BULK_PATIENCE_NANOS)) {
            batch.add(bulk.remove());
            bulkWaitingSince = System.nanoTime();
        }
        return batch;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
