package dev.precedent.search.match;

import dev.precedent.domain.issue.IssueKey;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A report's shortlist, compared but not yet ranked. */
public final class Findings {
    private final List<Candidate> candidates;
    private final Supplier<Reasons> reasons;

    Findings(List<Candidate> candidates, Supplier<Reasons> reasons) {
        this.candidates = candidates;
        this.reasons = reasons;
    }

    public List<Candidate> candidates() {
        return candidates;
    }

    public float certainty(Model model) {
        return model.certainty(rows());
    }

    private List<float[]> rows() {
        return candidates.stream().map(Candidate::features).toList();
    }

    /** The best of the issues that are {@code wanted}. The others still count as rivals, so scores stay the same. */
    public List<Match> best(Model model, Predicate<IssueKey> wanted, int limit) {
        Reasons wording = reasons.get();
        return model.judge(rows()).stream()
                .filter(verdict -> wanted.test(candidates.get(verdict.row()).key()))
                .limit(limit)
                .map(verdict -> {
                    Candidate candidate = candidates.get(verdict.row());
                    FailureComparison.Pair pair = candidate.failures;
                    double score = 1 / (1 + Math.exp(model.threshold() - verdict.odds()));
                    return new Match(
                            candidate.id(),
                            candidate.key(),
                            Math.floor(score * 1000) / 1000,
                            verdict.likely(),
                            wording.of(candidate),
                            wording.failure(candidate),
                            signature -> pair != null && pair.theirs().standsFor(signature));
                })
                .toList();
    }
}
