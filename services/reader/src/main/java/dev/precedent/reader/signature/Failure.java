package dev.precedent.reader.signature;

import dev.precedent.domain.fact.Signature.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A failure while its lines are being gathered. */
final class Failure {
    private static final int MOST_FRAMES = 64;

    Kind kind = Kind.CRASH;
    Weight weight = Weight.LOGGED;
    String message = "";
    String site = "";

    /** Null for a stack that nothing announced, and for what prose tells. */
    @Nullable
    MessageFormat format;

    /** Innermost first. */
    final Deque<String> frames = new ArrayDeque<>();

    int start;
    int end;
    int firstLine;
    int lastLine;
    int depth;
    int firstNumber;
    int lastNumber = Frame.UNNUMBERED;
    boolean outermostFirst;

    /** No more frames belong to it. */
    boolean closed;

    /** It is what a test that was just reported failed of. */
    boolean failsTest;

    /** Another failure tells the same better. */
    boolean superseded;

    Failure(int start, int firstLine) {
        this.start = start;
        this.firstLine = firstLine;
    }

    static Failure told(Kind kind, String message, List<String> frames, int start, int end) {
        var failure = new Failure(start, 0);
        failure.kind = kind;
        failure.weight = Weight.MENTIONED;
        failure.message = message;
        failure.frames.addAll(frames);
        failure.end = end;
        return failure;
    }

    void announce(Headline headline) {
        format = headline.format();
        kind = headline.kind();
        message = headline.message();
        site = headline.site();
        boolean routine = headline.first().level() == Line.Level.ROUTINE
                && format.weight() != Weight.FATAL
                && format.weight() != Weight.AFTERMATH;
        weight = routine ? Weight.MENTIONED : format.weight();
        if (weight.compareTo(Weight.LOGGED) > 0 && Commonplaces.isGenericMessage(message)) {
            weight = Weight.LOGGED;
        }
        reach(headline.last());
    }

    void add(Frame frame, Line line) {
        if (depth++ == 0) {
            firstNumber = frame.number();
            outermostFirst = frame.outermostFirst();
        }
        lastNumber = frame.number();
        reach(line);
        String name = frame.name();
        if (name.isEmpty() || name.equals(outermostFirst ? frames.peekFirst() : frames.peekLast())) {
            return;
        }
        if (outermostFirst) {
            frames.addFirst(name);
        } else {
            frames.addLast(name);
        }
        if (frames.size() > MOST_FRAMES) {
            frames.removeLast();
        }
    }

    void reach(Line line) {
        lastLine = Math.max(lastLine, line.index());
        end = Math.max(end, line.end());
    }

    void raiseTo(Weight least) {
        if (weight.compareTo(least) < 0) {
            weight = least;
        }
    }

    /** How many frames had no symbol. */
    int unnamed() {
        return depth - frames.size();
    }

    boolean unannounced() {
        return message.isEmpty();
    }
}
