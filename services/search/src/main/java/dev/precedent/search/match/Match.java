package dev.precedent.search.match;

import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.knowledge.Knowledge;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An issue that resembles a report.
 *
 * @param score from 0 to 1; from 0.5 it is {@code likely}
 * @param likely whether a bot could say "this is probably known"
 * @param ours the report's failure that resembles one of the issue's most
 * @param theirs picks out that failure among the issue's
 */
public record Match(
        long id,
        IssueKey key,
        double score,
        boolean likely,
        List<String> reasons,
        @Nullable Signature ours,
        Predicate<Signature> theirs) {

    /** What sets the issue apart from the report, in words. */
    public List<String> differences(Knowledge report, Knowledge issue) {
        Signature counterpart = issue.signatures().stream()
                .map(Knowledge.Backed::claim)
                .filter(theirs)
                .findFirst()
                .orElse(null);
        return Differences.between(report, ours, issue, counterpart);
    }
}
