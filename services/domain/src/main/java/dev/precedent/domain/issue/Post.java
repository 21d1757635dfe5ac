package dev.precedent.domain.issue;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The opening post, number 0, or a comment.
 *
 * @param ref its id in the tracker it was imported from
 * @param textPosition the event that holds today's body
 * @param upstreamDigest of the body as last imported, so that an unchanged source does not undo an edit made here
 */
public record Post(
        int number,
        @Nullable String ref,
        Author author,
        String body,
        Instant createdAt,
        @Nullable Instant editedAt,
        boolean deleted,
        long textPosition,
        @Nullable String upstreamDigest) {
    public boolean imported() {
        return upstreamDigest != null;
    }

    /** A post that exists for the length of one question, such as a pasted log. */
    public static Post unsaved(int number, Author author, String body) {
        return new Post(number, null, author, body, Instant.EPOCH, null, false, 0, null);
    }
}
