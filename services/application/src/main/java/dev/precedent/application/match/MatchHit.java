package dev.precedent.application.match;

import dev.precedent.application.issue.StatusView;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.search.match.Match;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An issue that resembles a report.
 *
 * @param score from 0 to 1
 * @param likely true only when a bot could say "this is probably known"
 * @param differences between the report ("here") and this issue ("there")
 */
public record MatchHit(
        String project,
        int number,
        @Nullable String ref,
        String title,
        StatusView status,
        List<Knowledge.WorkaroundEntry> workarounds,
        double score,
        boolean likely,
        List<String> reasons,
        List<String> differences) {

    static MatchHit of(Match match, Knowledge report, Issue issue) {
        return new MatchHit(
                issue.key().project(),
                issue.key().number(),
                issue.head().ref(),
                issue.title(),
                StatusView.of(issue),
                issue.knowledge().workarounds(),
                match.score(),
                match.likely(),
                match.reasons(),
                match.differences(report, issue.knowledge()));
    }
}
