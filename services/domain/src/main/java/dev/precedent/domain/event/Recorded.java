package dev.precedent.domain.event;

import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An event in the log. A fact that was read has the post's author as its own. */
public record Recorded(
        long position,
        long issueId,
        IssueKey issue,
        Event event,
        Author author,
        Instant recordedAt,
        @Nullable Instant occurredAt) {
    public boolean imported() {
        return occurredAt != null;
    }

    /** The id of the fact that this event states. */
    public long factId() {
        var restated = switch (event) {
            case Event.FactStated e -> e.restates();
            case Event.FailureOccurred e -> e.restates();
            case Event.IssueLinked e -> e.restates();
            default -> null;
        };
        return restated == null ? position : restated;
    }

    /** The same event with its erasable half replaced. */
    public Recorded reworded(Event newEvent, String newAuthor) {
        return new Recorded(
                position, issueId, issue, newEvent, new Author(newAuthor, author.maintainer()), recordedAt, occurredAt);
    }

    /** When it happened, here or upstream. */
    public Instant at() {
        return occurredAt == null ? recordedAt : occurredAt;
    }
}
