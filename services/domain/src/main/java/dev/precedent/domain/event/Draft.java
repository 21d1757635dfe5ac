package dev.precedent.domain.event;

import dev.precedent.domain.issue.Author;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An event that has been decided and has no place in the log yet. Only imports give {@code occurredAt}. */
public record Draft(Event event, Author author, @Nullable Instant occurredAt) {
    public Draft(Event event, Author author) {
        this(event, author, null);
    }
}
