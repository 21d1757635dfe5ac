package dev.precedent.domain.command;

import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides where a reported failure belongs, and how it is counted there. */
public final class Occurring {
    /** An issue counts this many configurations apart. The log keeps every report's own. */
    public static final int COUNTED_CONFIGURATIONS = 100;

    private Occurring() {}

    /**
     * Of the issues that show the signature, oldest first, the one that takes the report: the original of a duplicate,
     * and an open issue before a closed one. An issue where a person retracted the signature takes none.
     */
    public static Optional<IssueState> home(
            List<IssueState> showing, Signature signature, Function<IssueKey, IssueState> issues) {
        return showing.stream()
                .filter(issue -> issue.facts(Fact.STATED, 0).stream()
                        .noneMatch(
                                fact -> fact.retracted() && fact.claim().key().equals(signature.key())))
                .map(issue -> original(issue, issues))
                .min(Comparator.comparing(
                        issue -> !issue.head().declaredStatus().state().open()));
    }

    public static Event.FailureOccurred count(IssueState issue, Configuration configuration, @Nullable String url) {
        var observation = new Observation(Outcome.FAILS, configuration, null);
        var counters = issue.statedFacts().stream()
                .filter(fact -> fact.occurrences() > 0)
                .toList();
        String key = observation.key();
        var counter = counters.stream()
                .filter(fact -> fact.claim().key().equals(key))
                .findFirst()
                .or(() -> spare(counters));
        return new Event.FailureOccurred(observation, url, counter.map(Fact::id).orElse(null));
    }

    /** Once all counters are in use, the more frequent half stay, and the longest idle of the others is reused. */
    private static Optional<Fact> spare(List<Fact> counters) {
        var uncorrected = counters.stream()
                .filter(fact -> fact.stands() && fact.struck().isEmpty())
                .toList();
        return uncorrected.size() < COUNTED_CONFIGURATIONS
                ? Optional.empty()
                : uncorrected.stream()
                        .sorted(Comparator.comparingLong(Fact::occurrences).reversed())
                        .skip(COUNTED_CONFIGURATIONS / 2)
                        .min(Comparator.comparingLong(Fact::position));
    }

    private static IssueState original(IssueState issue, Function<IssueKey, IssueState> issues) {
        var current = issue;
        for (var next = Linking.originals(current); !next.isEmpty(); next = Linking.originals(current)) {
            current = issues.apply(next.getFirst());
        }
        return current;
    }
}
