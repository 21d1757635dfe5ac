package dev.precedent.server.limits;

import dev.precedent.domain.Refusal;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;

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

    /**
     * Holds the bytes until the request is over, also if its client has left by then. One that needs more than there is gets
     * all of it. Unless it is {@code patient}, false says that there is no room now.
     */
    boolean take(ServerRequestContext request, long bytes, boolean patient) {
        int wanted = Math.clamp(bytes / UNIT, 1, units);
        try {
            if (free.getQueueLength() < MOST_WAITING
                    && free.tryAcquire(wanted, patient ? PATIENCE_SECONDS : 0, TimeUnit.SECONDS)) {
                request.registerCompletionCallback(failure -> free.release(wanted));
                return true;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (patient) {
            throw Refusal.unavailable("Too many large requests are under way");
        }
        return false;
    }
}
