package dev.precedent.server.limits;

import dev.precedent.domain.Refusal;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The share of the heap that large requests may take together. They wait their turn, but not many and not for long. */
final class Room {
    private static final int UNIT = 1 << 16;
    private static final int MOST_WAITING = 64;
    private static final int PATIENCE_SECONDS = 30;

    private final int units;
    private final Semaphore free;

    Room(long bytes) {
        units = (int) (bytes / UNIT);
        free = new Semaphore(units, true);
    }

    /** Returns what gives the room back, to be run once. A request that needs more than there is gets all of it. */
    Runnable take(long bytes) {
        int wanted = Math.clamp(bytes / UNIT, 1, units);
        try {
            if (free.getQueueLength() < MOST_WAITING && free.tryAcquire(wanted, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                return () -> free.release(wanted);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Refusal.unavailable("Too many large requests are under way");
    }
}
