package dev.precedent.reader.signature;

import dev.precedent.domain.fact.Signature.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins headlines and frames into failures, following each rank's lines apart from the others'. */
final class Gatherer {
    /** How many lines may lie between a headline and its trace or its consequence. */
    private static final int NEAR = 12;

    /** How many may lie between two frames: a line of source, say. */
    private static final int ADJACENT = 5;

    /** The same, when frame numbers or a rank's prefix show that they belong together. */
    private static final int FAR = 200;

    private final List<Failure> failures = new ArrayList<>();
    private final Map<String, Failure> bySource = new HashMap<>();
    private @Nullable Failure latest;

    List<Failure> failures() {
        return failures.stream().filter(failure -> !failure.superseded).toList();
    }

    void add(Headline headline) {
        var line = headline.first();
        var open = current(line);
        if (open == null || !near(open, line, NEAR)) {
            begin(line).announce(headline);
        } else if (endsTraceback(open, headline)) {
            open.announce(headline);
            open.closed = true;
        } else if (headline.format() == MessageFormat.LOGGED_ERROR
                && line.index() - open.lastLine <= 2
                && !open.unannounced()) {
            // A logger marks every line of one long message as an error.
            open.lastLine = line.index();
        } else if (follows(open, headline)) {
            if (headline.format() == MessageFormat.RUST_PANIC && open.message.contains(": unexpected ")) {
                open.announce(headline);
            }
            open.raiseTo(open.format == MessageFormat.SIGNAL ? Weight.SIGNALLED : Weight.FATAL);
            open.lastLine = line.index();
            open.site = open.site.isEmpty() ? headline.site() : open.site;
            bySource.put(line.source(), open);
        } else {
            var next = begin(line);
            next.announce(headline);
            succeed(open, next, line);
        }
    }

    void add(Frame frame, Line line) {
        var open = current(line);
        if (open != null && repeats(open, frame, line)) {
            return;
        }
        var failure = open != null && continues(open, frame, line) ? open : begin(line);
        bySource.put(line.source(), failure);
        failure.add(frame, line);
    }

    /** Whether the line lies within a numbered trace, where frames may be followed by their details. */
    boolean withinStack(Line line) {
        var open = current(line);
        return open != null && open.lastNumber != Frame.UNNUMBERED && line.index() - open.lastLine <= FAR;
    }

    /** Whether a traceback has just begun or gone on, and still lacks its exception. */
    boolean inTraceback(int lineIndex) {
        return latest != null
                && latest.outermostFirst
                && latest.unannounced()
                && lineIndex - latest.lastLine < ADJACENT;
    }

    /** The line begins another thread's stack. */
    void endStack(Line line) {
        var open = current(line);
        if (open != null && open.depth > 0) {
            open.closed = true;
        }
    }

    private @Nullable Failure current(Line line) {
        var own = bySource.get(line.source());
        if (latest == null || own == null) {
            return latest != null && (latest.depth == 0 || line.source().isEmpty()) ? latest : null;
        }
        // A tool often prefixes its headline and not its frames.
        return line.source().isEmpty() && latest.lastLine > own.lastLine ? latest : own;
    }

    private Failure begin(Line line) {
        var failure = new Failure(line.start(), line.index());
        failures.add(failure);
        bySource.put(line.source(), failure);
        latest = failure;
        return failure;
    }

    private static boolean near(Failure open, Line line, int reach) {
        return line.index() - open.lastLine <= (line.source().isEmpty() ? reach : FAR);
    }

    private static boolean endsTraceback(Failure open, Headline headline) {
        return open.unannounced() && open.outermostFirst && !open.closed && headline.kind() == Kind.EXCEPTION;
    }

    /** Whether the headline is only the death that the failure before it brought about. */
    private static boolean follows(Failure open, Headline headline) {
        if (open.unannounced() || open.weight == Weight.MENTIONED || open.weight == Weight.AFTERMATH) {
            return false;
        }
        boolean aborted =
                headline.format() == MessageFormat.SIGNAL && headline.message().equals("Aborted");
        return switch (headline.format()) {
            case SIGNAL ->
                open.format == MessageFormat.SIGNAL
                        ? open.depth == 0 && open.message.equals(headline.message())
                        : open.weight == Weight.FATAL || (aborted && open.weight != Weight.TEST);
            case RUST_PANIC -> open.format == MessageFormat.COMPILER_BUG && open.depth == 0;
            default -> false;
        };
    }

    /** Settles which of two failures in a row is the one to report. */
    private static void succeed(Failure before, Failure next, Line line) {
        if (line.text().startsWith("Caused by") && before.kind == Kind.EXCEPTION) {
            before.superseded = true;
            next.start = before.start;
            next.weight = before.weight;
            next.failsTest = before.failsTest;
        } else if (before.format == MessageFormat.FAILED_TEST && next.weight == Weight.RAISED) {
            next.failsTest = true;
        } else if (before.format == MessageFormat.MPI_ERROR && next.format == MessageFormat.MPI_ERROR_CLASS) {
            before.superseded = true;
            next.start = before.start;
            next.message = before.message + ": " + next.message;
        } else if (before.depth == 0 && before.kind == next.kind && next.message.length() > 20) {
            before.superseded |= before.message.endsWith(next.message) && !before.message.equals(next.message);
        }
    }

    /** Ranks that share one stream print each frame several times over. */
    private static boolean repeats(Failure open, Frame frame, Line line) {
        boolean behind = frame.number() != Frame.UNNUMBERED && frame.number() <= open.lastNumber;
        boolean restarts = frame.number() <= open.firstNumber && open.depth > 2;
        return behind
                && !restarts
                && !open.closed
                && line.index() - open.lastLine <= NEAR
                && open.frames.contains(frame.name());
    }

    private static boolean continues(Failure open, Frame frame, Line line) {
        if (open.closed) {
            return false;
        }
        if (open.depth == 0) {
            boolean traceback = frame.outermostFirst()
                    && frame.number() == Frame.UNNUMBERED
                    && open.format != MessageFormat.MPI_ERROR;
            boolean traced = open.weight != Weight.AFTERMATH && open.format != MessageFormat.COMPILER;
            return !traceback && traced && near(open, line, open.kind == Kind.CRASH ? 3 * NEAR : NEAR);
        }
        if (frame.outermostFirst() != open.outermostFirst) {
            return false;
        }
        if (frame.number() == Frame.UNNUMBERED || open.lastNumber == Frame.UNNUMBERED) {
            return near(open, line, ADJACENT);
        }
        return frame.number() > open.lastNumber && line.index() - open.lastLine <= FAR;
    }
}
