package dev.precedent.application.background;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Holds back work that can wait while the rest of this node is using the processors. It is slowed, never stopped. */
public final class SpareTime implements AutoCloseable {
    private static final long WINDOW = Duration.ofMillis(200).toNanos();
    private static final long PATIENCE = Duration.ofMillis(400).toNanos();

    /** The node is busy when its other work keeps this many processors going. The database needs as many again. */
    private static final double BUSY = Math.max(1, Runtime.getRuntime().availableProcessors() - 1) * 0.35;

    private final OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final ThreadLocal<Long> accountedFor = ThreadLocal.withInitial(threads::getCurrentThreadCpuTime);
    private final CountDownLatch closing = new CountDownLatch(1);
    private long windowStart = System.nanoTime();
    private long expectedCpu = system.getProcessCpuTime();
    private boolean busy;

    /** Call it before each small piece of work. Whatever the calling thread does counts as work that can wait. */
    public void await() {
        long deadline = System.nanoTime() + PATIENCE;
        pause(Duration.ZERO);
        while (busy() && System.nanoTime() - deadline < 0) {
            pause(Duration.ofNanos(WINDOW / 2));
        }
    }

    public void pause(Duration duration) {
        try {
            if (!closing.await(duration.toNanos(), TimeUnit.NANOSECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new CancellationException("The node is stopping");
    }

    /** Makes waiting throw, so that the work in hand is left for later. */
    @Override
    public void close() {
        closing.countDown();
    }

    private synchronized boolean busy() {
        long own = threads.getCurrentThreadCpuTime();
        expectedCpu += own - accountedFor.get();
        accountedFor.set(own);
        long elapsed = System.nanoTime() - windowStart;
        if (elapsed >= WINDOW) {
            long cpu = system.getProcessCpuTime();
            busy = cpu - expectedCpu > BUSY * elapsed;
            expectedCpu = cpu;
            windowStart += elapsed;
        }
        return busy;
    }
}
