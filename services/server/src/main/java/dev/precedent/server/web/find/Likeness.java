package dev.precedent.server.web.find;

import dev.precedent.application.match.MatchHit;
import dev.precedent.application.match.MatchPage;
import java.util.List;
import java.util.stream.Stream;

/** The issues that resemble a report: those that are probably the same, and a few that may be. */
public record Likeness(List<MatchHit> likely, List<MatchHit> others, boolean behind) {
    private static final int MOST_OTHERS = 5;

    /** A match always answers, however weakly. Below this score a hit is only noise to a reader. */
    private static final double FAINTEST = 0.02;

    public List<MatchHit> all() {
        return Stream.concat(likely.stream(), others.stream()).toList();
    }

    public static Likeness of(MatchPage page) {
        return new Likeness(
                page.items().stream().filter(MatchHit::likely).toList(),
                page.items().stream()
                        .filter(hit -> !hit.likely() && hit.score() >= FAINTEST)
                        .limit(MOST_OTHERS)
                        .toList(),
                page.behind());
    }
}
