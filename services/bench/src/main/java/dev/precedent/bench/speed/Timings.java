package dev.precedent.bench.speed;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.function.IntConsumer;

/** The table of {@code bench interfaces}: the median time of each operation, on a small input and on a large one. */
final class Timings {
    private static final Duration EACH = Duration.ofMillis(700);
    private static final int FEWEST_RUNS = 3;

    private final Table table = new Table("Interface", "Operation", "Small, ms", "Large, ms", "Large is");

    void row(String way, String operation, IntConsumer small, IntConsumer large, String largeIs) {
        table.row(way, operation, median(small), median(large), largeIs);
    }

    /** For work that can be done only once. */
    void once(String way, String operation, Runnable small, Runnable large, String largeIs) {
        table.row(way, operation, 1_000 * Programs.seconds(small), 1_000 * Programs.seconds(large), largeIs);
    }

    /** Each run gets its own number, and so its own input. */
    private static double median(IntConsumer operation) {
        var times = new ArrayList<Double>();
        for (long end = System.nanoTime() + EACH.toNanos();
                times.size() < FEWEST_RUNS || System.nanoTime() - end < 0; ) {
            int run = times.size();
            times.add(1_000 * Programs.seconds(() -> operation.accept(run)));
        }
        Collections.sort(times);
        return times.get(times.size() / 2);
    }
}
