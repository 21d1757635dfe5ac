package dev.precedent.store.log;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Tells when callers' writes queue up on a small machine. Reading, indexing and merging then take short turns, and catch up in
 * larger and cheaper batches once the rush is over.
 */
public final class Rush {
    private static final boolean SHORT_OF_CORES = Runtime.getRuntime().availableProcessors() <= 4;
    private static final double QUEUEING_BATCH = 3;
    private static final long OVER_AFTER = Duration.ofMillis(50).toNanos();
    private static final long TURN = Duration.ofMillis(5).toNanos();
    private static final long LONGEST_REST = Duration.ofMillis(200).toNanos();

    private final ThreadLocal<Long> turnBegan = ThreadLocal.withInitial(System::nanoTime);
    private double usualBatch;
    private volatile long lastSeen = System.nanoTime() - OVER_AFTER;

    /** Call it between small pieces of background work. It returns at once unless there is a rush. */
    public void giveWay(BooleanSupplier awaited) {
        long now = System.nanoTime();
        if (now - turnBegan.get() < TURN || !on()) {
            return;
        }
        while (on() && !awaited.getAsBoolean() && System.nanoTime() - now < LONGEST_REST) {
            LockSupport.parkNanos(2 * TURN);
        }
        turnBegan.set(System.nanoTime());
    }

    /** The ledger's thread reports each batch. */
    void committed(long interactiveChanges) {
        if (interactiveChanges > 0) {
            usualBatch += (interactiveChanges - usualBatch) / 16;
            if (usualBatch >= QUEUEING_BATCH) {
                lastSeen = System.nanoTime();
            }
        }
    }

    private boolean on() {
        return SHORT_OF_CORES && System.nanoTime() - lastSeen < OVER_AFTER;
    }
}
