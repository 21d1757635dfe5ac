package dev.precedent.domain.knowledge;

import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.issue.IssueState;
import java.util.List;
import java.util.Optional;

/** An issue without its comments, and all the facts behind its knowledge. Later events can be applied to it. */
public record Snapshot(Issue issue, List<Fact> facts) {
    /** Empty if an event changed earlier text, which only the stored state shows. */
    public Optional<Snapshot> after(List<Recorded> events) {
        if (events.stream().anyMatch(recorded -> recorded.event() instanceof Event.Edit)) {
            return Optional.empty();
        }
        var state = IssueState.of(issue.head(), facts);
        var before = List.copyOf(state.changedFacts());
        events.forEach(state::evolve);
        var now = List.copyOf(state.changedFacts());
        var knowledge = now.equals(before) ? issue.knowledge() : Knowledge.of(now);
        return Optional.of(new Snapshot(new Issue(state.head(), issue.posts(), knowledge), now));
    }
}
