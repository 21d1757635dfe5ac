package dev.precedent.reader.signature;

import dev.precedent.domain.fact.Signature;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The failure that ended a run, found in its log.
 *
 * @param signature null when the log shows nothing that is known as a failure
 * @param excerpt the failure with the lines around it, or else the end of the log, without colour codes
 */
public record LoggedFailure(@Nullable Signature signature, String title, String excerpt) {
    private static final int LINES_BEFORE = 20;
    private static final int LINES_AFTER = 10;
    private static final int LONGEST_CONTEXT = 4_000;
    private static final int LONGEST_FAILURE = 48_000;
    private static final int LONGEST_TITLE = 140;

    /** An error that a program may survive ended the run only if at most this many lines follow it. */
    private static final int LAST_LINES = 50;

    private static final Pattern COLOUR = Pattern.compile("\\x1b\\[[\\d;?]{0,20}[A-Za-z]");

    public static LoggedFailure in(String log) {
        int ending = back(log, log.length(), LAST_LINES, Integer.MAX_VALUE);
        return cause(Shortlist.of(log), ending)
                .map(entry -> found(log, entry, ending))
                .orElseGet(() -> unrecognised(log));
    }

    /** Anything short of a crash or a failed test is more likely the cause if it stands near the end. */
    private static Optional<Shortlist.Entry> cause(List<Shortlist.Entry> entries, int ending) {
        return entries.stream()
                .min(Comparator.comparing(entry -> entry.weight().compareTo(Weight.RAISED) <= 0
                        && (entry.failure().end < ending || entry.weight() == Weight.MENTIONED)));
    }

    private static LoggedFailure found(String log, Shortlist.Entry entry, int ending) {
        var failure = entry.failure();
        int start = back(log, failure.start, LINES_BEFORE, LONGEST_CONTEXT);
        int end = forward(log, failure.end);
        int cut = LONGEST_FAILURE / 2;
        String excerpt = end - start <= LONGEST_FAILURE
                ? log.substring(start, end)
                : log.substring(start, start + cut) + "\n[...]\n" + log.substring(end - cut, end);
        var signature = entry.signature();
        if (entry.weight().compareTo(Weight.LOGGED) <= 0 && failure.end < ending) {
            excerpt += "\n[...]\n" + tail(log);
            signature = new Signature(
                    signature.kind(),
                    signature.message(),
                    signature.frames(),
                    signature.codes(),
                    signature.fingerprint(),
                    false);
        }
        return new LoggedFailure(signature, title(signature), plain(excerpt));
    }

    private static LoggedFailure unrecognised(String log) {
        String tail = plain(tail(log));
        var lines = new Lines(tail);
        String last = lines.clean(lines.count() - 1).text();
        return new LoggedFailure(null, shortened(last.isEmpty() ? "Failed run" : "Failed after: " + last), tail);
    }

    private static String title(Signature signature) {
        String message = signature.message();
        return signature.frames().stream()
                .filter(frame -> signature.kind() == Signature.Kind.EXCEPTION && !Commonplaces.isGeneric(frame))
                .findFirst()
                .map(frame -> message + " in " + frame)
                .filter(placed -> placed.length() <= LONGEST_TITLE)
                .orElse(shortened(message));
    }

    private static String shortened(String title) {
        return Wording.shortened(title.replaceAll("\\p{Cntrl}", " "), LONGEST_TITLE);
    }

    private static String tail(String log) {
        String text = log.stripTrailing();
        return text.substring(back(text, text.length(), LINES_BEFORE + LINES_AFTER, LONGEST_CONTEXT));
    }

    private static String plain(String excerpt) {
        // Cutting may have halved a surrogate pair.
        return COLOUR.matcher(excerpt).replaceAll("").replaceAll("\\p{Cs}", "").stripTrailing();
    }

    private static int back(String log, int from, int lines, int longest) {
        int at = from;
        for (int n = 0; n <= lines && at >= 0; n++) {
            at = log.lastIndexOf('\n', at - 1);
        }
        return Math.max(at + 1, from - longest);
    }

    private static int forward(String log, int from) {
        int at = from;
        for (int n = 0; n < LINES_AFTER && at >= 0; n++) {
            at = log.indexOf('\n', at + 1);
        }
        return Math.min(at < 0 ? log.length() : at, from + LONGEST_CONTEXT);
    }
}
