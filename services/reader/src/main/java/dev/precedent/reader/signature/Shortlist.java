package dev.precedent.reader.signature;

import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Signature.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Picks the few failures of a text that matter, the likeliest cause first. */
final class Shortlist {
    private static final int MOST = 5;

    /** Of the different failures of one weight, this many from each end of a log are looked at. */
    private static final int CONSIDERED = 12;

    /** An error within this many lines before a bare signal is taken for its cause. */
    private static final int LEAD_UP = 15;

    record Entry(Signature signature, Failure failure) {
        /** An exception outranks the test that it failed only if it tells more than the test's name does. */
        Weight weight() {
            return failure.failsTest && signature.distinctive() ? Weight.FATAL : failure.weight;
        }
    }

    private static final Comparator<Entry> BEST_FIRST = Comparator.comparing(Entry::weight)
            .thenComparing(entry -> entry.signature.distinctive())
            .thenComparing(entry -> !entry.signature.frames().isEmpty())
            .reversed();

    private Shortlist() {}

    static List<Entry> of(String text) {
        var failures = LogScanner.scan(text);
        if (failures.isEmpty()) {
            return List.of();
        }
        weigh(failures);
        var ranked = considered(failures).stream()
                .map(failure -> new Entry(Fingerprints.sign(failure), failure))
                .sorted(BEST_FIRST)
                .toList();
        var chosen = new ArrayList<Entry>();
        for (var entry : ranked) {
            if (chosen.size() < MOST && chosen.stream().noneMatch(better -> covers(better.signature, entry))) {
                chosen.add(entry);
            }
        }
        return chosen;
    }

    private static void weigh(List<Failure> failures) {
        boolean hangs = failures.stream().anyMatch(failure -> failure.kind == Kind.HANG)
                && failures.stream().noneMatch(failure -> failure.format == MessageFormat.SIGNAL);
        Failure before = null;
        for (var failure : failures) {
            if (failure.unannounced() && hangs) {
                failure.kind = Kind.HANG;
            } else if (failure.unannounced()
                    && !failure.frames.isEmpty()
                    && Commonplaces.isWaiting(failure.frames.getFirst())) {
                failure.weight = Weight.AFTERMATH;
            } else if (failure.format == MessageFormat.SIGNAL && !failure.frames.isEmpty()) {
                failure.raiseTo(Weight.FATAL);
            } else if (failure.format == MessageFormat.SIGNAL && before != null && leadsUpTo(before, failure)) {
                before.raiseTo(Weight.FATAL);
            }
            before = failure;
        }
        // One test's report names the test first, and ends with what it failed of.
        var first = failures.getFirst();
        if (first.format == MessageFormat.FAILED_TEST && first.firstLine == 0) {
            failures.reversed().stream()
                    .filter(failure -> failure.weight == Weight.RAISED)
                    .findFirst()
                    .ifPresent(failure -> failure.failsTest = true);
        }
    }

    private static boolean leadsUpTo(Failure before, Failure signal) {
        return before.format != MessageFormat.SIGNAL
                && (before.weight.compareTo(Weight.RAISED) >= 0 || before.unannounced())
                && signal.firstLine - before.lastLine <= LEAD_UP;
    }

    private static List<Failure> considered(List<Failure> failures) {
        var byWeight = new EnumMap<Weight, Map<String, Failure>>(Weight.class);
        for (var failure : failures) {
            if (!failure.unannounced() || (!failure.frames.isEmpty() && failure.depth > 1)) {
                byWeight.computeIfAbsent(
                                failure.failsTest ? Weight.FATAL : failure.weight, weight -> new LinkedHashMap<>())
                        .putIfAbsent(outline(failure), failure);
            }
        }
        var considered = new ArrayList<Failure>();
        for (var different : byWeight.values()) {
            var all = new ArrayList<>(different.values());
            if (all.size() > 2 * CONSIDERED) {
                all.subList(CONSIDERED, all.size() - CONSIDERED).clear();
            }
            considered.addAll(all);
        }
        return considered;
    }

    /** Equal for the copies that many ranks print, at less cost than a fingerprint. Short numbers may be codes. */
    private static String outline(Failure failure) {
        var outline = new StringBuilder()
                .append(List.copyOf(failure.frames).hashCode())
                .append(' ');
        int digits = 0;
        for (int i = 0; i < failure.message.length(); i++) {
            char c = failure.message.charAt(i);
            digits = Character.isDigit(c) ? digits + 1 : 0;
            if (digits < 4) {
                outline.append(c);
            } else if (digits == 4) {
                outline.setLength(outline.length() - 3);
            }
        }
        return outline.toString();
    }

    /** Whether a better signature leaves the entry nothing to add. */
    private static boolean covers(Signature known, Entry entry) {
        var next = entry.signature;
        if (known.fingerprint().equals(next.fingerprint()) || entry.weight() == Weight.AFTERMATH) {
            return true;
        }
        if (entry.failure.unannounced()) {
            return !known.frames().isEmpty() && (known.distinctive() || !next.distinctive());
        }
        if (next.frames().isEmpty()) {
            boolean placed = next.kind() == known.kind() && !known.frames().isEmpty();
            return known.message().contains(next.message()) || (placed && entry.weight() == Weight.MENTIONED);
        }
        boolean echo = next.kind() == Kind.CRASH || entry.weight() == Weight.MENTIONED;
        return echo
                && next.frames().stream()
                        .filter(frame -> !Commonplaces.isGeneric(frame))
                        .findFirst()
                        .map(frame -> known.frames().stream().anyMatch(full -> full.endsWith(frame)))
                        .orElse(known.distinctive());
    }
}
