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

    /** When it happened, here or upstream. */
    public Instant at() {
        return occurredAt == null ? recordedAt : occurredAt;
    }
}
