package dev.precedent.domain.verdict;

import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge.WorkaroundEntry;
import dev.precedent.domain.knowledge.Standing;
import dev.precedent.domain.knowledge.Verdict;
import java.util.List;
import java.util.function.Predicate;

/**
 * What one issue means for one stack.
 *
 * @param unnecessaryWorkarounds those that the stack no longer needs, since it is past the fault
 * @param rank higher for the issues that the stack's owner should read first
 */
public record Assessment(
        Verdict verdict,
        boolean inferred,
        String explanation,
        List<Evidence> evidence,
        List<WorkaroundEntry> unnecessaryWorkarounds,
        double rank) {

    /**
     * Adds advice on workarounds and a rank to a ruling.
     *
     * @param settings the stack's own
     * @param central the stack shares a suspect with the issue
     * @param closeness of the closest report to the stack, from 0 to 1
     */
    static Assessment of(Ruling ruling, Issue issue, List<String> settings, boolean central, double closeness) {
        Predicate<WorkaroundEntry> helped =
                entry -> entry.state() == Standing.WORKS || entry.state() == Standing.DISPUTED;
        Predicate<WorkaroundEntry> applied = entry -> settings.stream().anyMatch(entry.text()::contains);
        var workarounds = issue.knowledge().workarounds();
        List<WorkaroundEntry> unnecessary = ruling.upgraded()
                ? workarounds.stream().filter(helped.or(applied)).toList()
                : List.of();
        String inUse = workarounds.stream()
                .filter(helped.and(applied).and(entry -> ruling.affects()))
                .map(entry -> " You already use the workaround " + entry.text() + ".")
                .findFirst()
                .orElse("");
        int tier = switch (ruling.verdict()) {
            case FAILS, MIXED -> central ? 6 : 4;
            case LIKELY_FAILS -> 5;
            case WORKS, LIKELY_WORKS -> unnecessary.isEmpty() ? 1 : 3;
            case UNKNOWN -> central ? 2 : 0;
        };
        boolean inferred = ruling.verdict() == Verdict.LIKELY_FAILS || ruling.verdict() == Verdict.LIKELY_WORKS;
        return new Assessment(
                ruling.verdict(),
                inferred,
                (inferred ? "Inferred: " : "") + ruling.reason() + inUse,
                ruling.evidence(),
                unnecessary,
                tier + withinTier(issue.status(), closeness));
    }

    /** Less than one. A duplicate or somebody's mistake goes behind the issues that stand on their own. */
    private static double withinTier(Status status, double closeness) {
        boolean dismissed = status.state() == Status.State.DUPLICATE || status.reason() == Status.Reason.USER_ERROR;
        return (dismissed ? 0.1 : 0.9) * closeness + (status.state().open() ? 0.05 : 0);
    }
}
