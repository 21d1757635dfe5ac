package dev.precedent.bench.speed;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Runs and watches other programs. */
final class Programs {
    private static final Duration GLANCE = Duration.ofMillis(250);
    private static final Duration QUIET = Duration.ofSeconds(3);

    private Programs() {}

    static String run(ProcessBuilder builder) {
        try {
            var process = builder.redirectErrorStream(true).start();
            var output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(builder.command().getFirst() + " failed:\n" + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException("Is " + builder.command().getFirst() + " installed?", e);
        }
    }

    static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Waits until a process has been nearly idle for a while, and returns how long it was busy first. */
    static double secondsUntilIdle(long pid) {
        long start = System.nanoTime();
        long lastBusy = start;
        for (var before = cpu(pid); System.nanoTime() - lastBusy < QUIET.toNanos(); ) {
            LockSupport.parkNanos(GLANCE.toNanos());
            var now = cpu(pid);
            lastBusy = now.minus(before).compareTo(GLANCE.dividedBy(8)) > 0 ? System.nanoTime() : lastBusy;
            before = now;
        }
        return (lastBusy - start) / 1e9;
    }

    /** Linux only. */
    static double peakResidentMegabytes(long pid) {
        try (var lines = Files.lines(Path.of("/proc/" + pid + "/status"))) {
            return lines.filter(line -> line.startsWith("VmHWM"))
                            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                            .sum()
                    / 1024.0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Duration cpu(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().totalCpuDuration())
                .orElseThrow();
    }
}
