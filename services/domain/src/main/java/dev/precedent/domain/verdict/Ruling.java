package dev.precedent.domain.verdict;

import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Verdict;
import java.util.List;
import java.util.stream.Stream;

/**
 * A verdict with its grounds.
 *
 * @param upgraded the stack works because it is newer than the versions that fail
 */
record Ruling(Verdict verdict, String reason, List<Evidence> evidence, boolean upgraded) {

    Ruling(Verdict verdict, String reason, List<Evidence> evidence) {
        this(verdict, reason, evidence, false);
    }

    boolean clears() {
        return verdict == Verdict.WORKS || verdict == Verdict.LIKELY_WORKS;
    }

    boolean affects() {
        return verdict == Verdict.FAILS || verdict == Verdict.LIKELY_FAILS;
    }

    Ruling and(Verdict combined, Ruling other) {
        var both = Stream.concat(evidence.stream(), other.evidence.stream())
                .distinct()
                .toList();
        return new Ruling(combined, reason + " " + other.reason, both);
    }
}
