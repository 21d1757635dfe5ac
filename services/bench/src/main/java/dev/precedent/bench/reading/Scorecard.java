package dev.precedent.bench.reading;

import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.reader.ThreadReader;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** How the reader's findings compare with the labels, counted fact by fact. */
final class Scorecard {
    private final Map<Aspect, Counts> counts = new EnumMap<>(Aspect.class);
    private final List<String> mistakes = new ArrayList<>();

    record Counts(int right, int extra, int missed) {
        Counts plus(Counts other) {
            return new Counts(right + other.right, extra + other.extra, missed + other.missed);
        }

        double precision() {
            return (double) right / Math.max(1, right + extra);
        }

        double recall() {
            return (double) right / Math.max(1, right + missed);
        }

        double f1() {
            return 2.0 * right / Math.max(1, 2 * right + extra + missed);
        }

        String describe() {
            return String.format(
                    Locale.ROOT,
                    "precision %.3f  recall %.3f  F1 %.3f  (%d facts)",
                    precision(),
                    recall(),
                    f1(),
                    right + missed);
        }
    }

    Scorecard(ThreadReader reader, List<LabelledThread> threads) {
        for (var thread : threads) {
            var discussion = thread.discussion();
            var knowledge = Knowledge.of(discussion, reader.read(discussion));
            for (var aspect : Aspect.values()) {
                var wanted = aspect.wanted(thread.expect()).collect(Collectors.toSet());
                var found = aspect.found(knowledge, thread.expect()).collect(Collectors.toSet());
                var extra = beyond(found, wanted);
                var missed = beyond(wanted, found);
                counts.merge(
                        aspect, new Counts(found.size() - extra.size(), extra.size(), missed.size()), Counts::plus);
                if (!extra.isEmpty() || !missed.isEmpty()) {
                    mistakes.add("%s %s: extra %s missed %s".formatted(thread.id(), aspect.label(), extra, missed));
                }
            }
        }
    }

    Map<Aspect, Counts> byAspect() {
        return counts;
    }

    Counts overall() {
        return counts.values().stream().reduce(new Counts(0, 0, 0), Counts::plus);
    }

    List<String> mistakes() {
        return mistakes;
    }

    private static List<String> beyond(Set<String> these, Set<String> those) {
        return these.stream().filter(fact -> !those.contains(fact)).sorted().toList();
    }
}
