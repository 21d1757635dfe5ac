package dev.precedent.application.background;

import dev.precedent.store.sql.StoreException;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A thread that repeats one step until it is closed. A step that fails is tried again after a pause. */
public final class Worker implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Worker.class.getName());
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final CountDownLatch closing = new CountDownLatch(1);
    private final Thread thread;

    /** Should return within a second or so, also when there is nothing to do. */
    public interface Step {
        void run() throws Exception;
    }

    private Worker(String name, Duration interval, Step step) {
        thread = Thread.ofPlatform().name(name).daemon().unstarted(() -> repeat(name, interval, step));
    }

    public static Worker start(String name, Step step) {
        return every(Duration.ZERO, name, step);
    }

    public static Worker every(Duration interval, String name, Step step) {
        var worker = new Worker(name, interval, step);
        worker.thread.start();
        return worker;
    }

    /** Asks the thread to end after this step. It is not interrupted: that would close the files it is writing. */
    public void stop() {
        closing.countDown();
    }

    @Override
    public void close() {
        stop();
        try {
            thread.join(PATIENCE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void repeat(String name, Duration interval, Step step) {
        boolean failing = false;
        try {
            do {
                failing = !attempt(name, step, failing);
            } while (!closing.await((failing ? PAUSE : interval).toNanos(), TimeUnit.NANOSECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean attempt(String name, Step step, boolean reported) {
        try {
            step.run();
            return true;
        } catch (CancellationException leftForLater) {
            return false;
        } catch (Exception | OutOfMemoryError | StackOverflowError e) {
            if (!reported && closing.getCount() > 0) {
                boolean outage = e instanceof StoreException store && store.outage();
                LOG.log(Level.WARNING, name + " failed and will try again: " + e.getMessage(), outage ? null : e);
            }
            return false;
        }
    }
}
