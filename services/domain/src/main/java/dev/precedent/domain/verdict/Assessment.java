package dev.precedent.domain.verdict;

import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Knowledge.WorkaroundEntry;
import dev.precedent.domain.knowledge.Verdict;
import java.util.List;

/**
 * What one issue means for one stack.
 *
 * @param unnecessaryWorkarounds those that the stack no longer needs, since it is past the fault
 * @param rank higher for the issues that the stack's owner should read first
 */
public record Assessment(
        Verdict verdict,
        String explanation,
        List<Evidence> evidence,
        List<WorkaroundEntry> unnecessaryWorkarounds,
        double rank) {

    public boolean inferred() {
        return verdict == Verdict.LIKELY_FAILS || verdict == Verdict.LIKELY_WORKS;
    }
}
