package dev.precedent.reader.signature;

import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Signature.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;

/** Picks the few failures of a text that matter, the likeliest cause first. */
final class Shortlist {
    private static final int MOST = 5;

    /** How many different failures of one weight are looked at. Later ones are nearly always knock-on effects. */
    private static final int CONSIDERED = 24;

    record Entry(Signature signature, Weight weight, boolean unannounced, int start, int end) {}

    private static final Comparator<Entry> BEST_FIRST = Comparator.comparing(
                    (Entry entry) -> entry.weight.compareTo(Weight.LOGGED) >= 0)
            .thenComparing(Shortlist::standing)
            .thenComparing(entry -> entry.signature.distinctive())
            .thenComparing(entry -> !entry.signature.frames().isEmpty())
            .reversed();

    private Shortlist() {}

    static List<Entry> of(String text) {
        var failures = LogScanner.scan(text);
        if (failures.isEmpty()) {
            return List.of();
        }
        var chosen = new ArrayList<Entry>();
        for (var entry : sign(failures).stream().sorted(BEST_FIRST).toList()) {
            if (chosen.size() < MOST && chosen.stream().noneMatch(better -> covers(better, entry))) {
                chosen.add(entry);
            }
        }
        return chosen;
    }

    /** A bare signal says less than the error that was logged before it. */
    private static Weight standing(Entry entry) {
        boolean bare = entry.signature.kind() == Kind.CRASH && !entry.signature.distinctive();
        return bare && entry.weight == Weight.RAISED ? Weight.LOGGED : entry.weight;
    }

    private static List<Entry> sign(List<Failure> failures) {
        boolean hangs = failures.stream().anyMatch(failure -> failure.kind == Kind.HANG)
                && failures.stream().noneMatch(failure -> failure.format == MessageFormat.SIGNAL);
        var considered = new EnumMap<Weight, HashSet<String>>(Weight.class);
        var entries = new ArrayList<Entry>();
        for (var failure : failures) {
            weigh(failure, hangs);
            var seen = considered.computeIfAbsent(failure.weight, weight -> new HashSet<>());
            boolean empty = failure.unannounced() && failure.frames.size() < 2 && (failure.depth < 2 || failure.frames.isEmpty());
            if (!empty && seen.size() < CONSIDERED && seen.add(outline(failure))) {
                entries.add(new Entry(
                        Fingerprints.sign(failure), failure.weight, failure.unannounced(), failure.start, failure.end));
            }
        }
        return entries;
    }

    private static void weigh(Failure failure, boolean hangs) {
        if (failure.unannounced() && hangs) {
            failure.kind = Kind.HANG;
        } else if (failure.unannounced() && !failure.frames.isEmpty() && Commonplaces.isWaiting(failure.frames.getFirst())) {
            failure.weight = Weight.AFTERMATH;
        } else if (failure.format == MessageFormat.SIGNAL && !failure.frames.isEmpty()) {
            failure.raiseTo(Weight.FATAL);
        }
    }

    /** Equal for the copies that many ranks print, at less cost than a fingerprint. */
    private static String outline(Failure failure) {
        var outline = new StringBuilder().append(failure.frames.stream().toList().hashCode());
        boolean literal = failure.format == MessageFormat.FAILED_TEST;
        int digits = 0;
        for (int i = 0; i < failure.message.length(); i++) {
            char c = failure.message.charAt(i);
            digits = Character.isDigit(c) ? digits + 1 : 0;
            if (digits == 3 && !literal) {
                outline.setLength(outline.length() - 2);
            } else if (digits < 3 || literal) {
                outline.append(c);
            }
        }
        return outline.toString();
    }

    /** Whether the better entry leaves the other nothing to add. */
    private static boolean covers(Entry better, Entry other) {
        var known = better.signature;
        var next = other.signature;
        if (known.fingerprint().equals(next.fingerprint()) || other.weight == Weight.AFTERMATH) {
            return true;
        }
        if (other.unannounced) {
            return !known.frames().isEmpty() && (known.distinctive() || !next.distinctive());
        }
        if (next.frames().isEmpty()) {
            return known.message().contains(next.message()) || (next.kind() == Kind.HANG && known.kind() == Kind.HANG && !known.frames().isEmpty());
        }
        var own = next.frames().stream().filter(frame -> !Commonplaces.isGeneric(frame)).findFirst();
        boolean echo = next.kind() == Kind.CRASH || other.weight == Weight.MENTIONED;
        return echo && own.map(frame -> known.frames().stream().anyMatch(full -> full.endsWith(frame))).orElse(known.distinctive());
    }
}
