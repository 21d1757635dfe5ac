package dev.precedent.application.match;

import dev.precedent.domain.issue.Decision;
import dev.precedent.domain.issue.Head;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.store.log.EventLog;
import java.time.Instant;
import java.util.Objects;

/** An issue's status and knowledge as they stood at an earlier time. Its text stays as it is now. */
final class Hindsight {
    private static final int PAGE = 2_000;

    private Hindsight() {}

    static Issue before(Instant before, Issue issue, EventLog log) {
        var now = issue.head();
        if (now.progress().updatedAt().isBefore(before)) {
            return issue;
        }
        IssueState state = null;
        Decision decision = null;
        for (long after = 0; after < now.progress().position(); ) {
            var page = log.readIssue(now.id(), after, now.progress().position(), PAGE);
            for (var event : page.events()) {
                if (state == null) {
                    state = IssueState.opened(event);
                } else {
                    state.evolve(event);
                }
                var latest = state.head().decision();
                decision = latest != null && latest.at().isBefore(before) ? latest : decision;
            }
            after = page.through();
        }
        var head = new Head(
                now.id(),
                now.key(),
                now.author(),
                now.createdAt(),
                now.summary(),
                decision,
                now.upstream(),
                now.progress(),
                now.occurrences());
        var facts = Objects.requireNonNull(state).facts().stream()
                .filter(fact -> fact.at().isBefore(before))
                .toList();
        return new Issue(head, issue.posts(), Knowledge.of(facts));
    }
}
