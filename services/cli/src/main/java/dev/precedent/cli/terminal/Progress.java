package dev.precedent.cli.terminal;

import java.util.Locale;

/** A bar on standard error. It shows only in a terminal, and only once the work has taken a moment. */
public final class Progress implements AutoCloseable {
    static final String CLEAR_LINE = "\r\033[K";
    private static final int CELLS = 24;
    private static final long REDRAW_NANOS = 200_000_000;

    private final Shell shell;
    private final String label;
    private final long total;
    private final long started = System.nanoTime();
    private long drawn = started;
    private long done;

    /** A total of 0 means that it is unknown. */
    public Progress(Shell shell, String label, long total) {
        this.shell = shell;
        this.label = SafeText.oneLine(label);
        this.total = total;
    }

    public void advance(long steps) {
        done += steps;
        long now = System.nanoTime();
        if (now - drawn >= REDRAW_NANOS && shell.isTerminal(2)) {
            drawn = now;
            draw(label + " " + (total == 0 ? Long.toString(done) : bar(now - started)));
        }
    }

    private String bar(long elapsedNanos) {
        double share = Math.min(1, (double) Math.max(done, 1) / total);
        int filled = (int) (share * CELLS);
        long secondsLeft = Math.round(elapsedNanos / 1e9 * (1 - share) / share);
        return String.format(
                Locale.ROOT,
                "%s%s %3.0f%%  %d:%02d left",
                "█".repeat(filled),
                "░".repeat(CELLS - filled),
                share * 100,
                secondsLeft / 60,
                secondsLeft % 60);
    }

    private void draw(String line) {
        shell.err().print(CLEAR_LINE + line);
        shell.err().flush();
    }

    @Override
    public void close() {
        if (drawn != started) {
            draw("");
        }
    }
}
