package dev.precedent.application.check;

import dev.precedent.application.issue.StatusView;
import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge.WorkaroundEntry;
import dev.precedent.domain.knowledge.Standing;
import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.domain.verdict.Assessment;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one issue means for the stack that was asked about.
 *
 * @param workarounds those that work come first
 * @param inferred no report or declaration is about this very stack
 * @param unnecessaryWorkarounds those that an upgrade has made unnecessary
 */
public record CheckHit(
        String project,
        int number,
        @Nullable String ref,
        String title,
        StatusView status,
        List<WorkaroundEntry> workarounds,
        Verdict verdict,
        boolean inferred,
        String explanation,
        List<Evidence> evidence,
        List<WorkaroundEntry> unnecessaryWorkarounds) {
    private static final List<Standing> BEST_FIRST =
            List.of(Standing.WORKS, Standing.DISPUTED, Standing.UNTESTED, Standing.FAILS);

    static CheckHit of(Issue issue, Assessment assessment) {
        return new CheckHit(
                issue.key().project(),
                issue.key().number(),
                issue.head().ref(),
                issue.title(),
                StatusView.of(issue),
                issue.knowledge().workarounds().stream()
                        .sorted(Comparator.comparingInt(workaround -> BEST_FIRST.indexOf(workaround.state())))
                        .toList(),
                assessment.verdict(),
                assessment.inferred(),
                assessment.explanation(),
                assessment.evidence(),
                assessment.unnecessaryWorkarounds());
    }
}
