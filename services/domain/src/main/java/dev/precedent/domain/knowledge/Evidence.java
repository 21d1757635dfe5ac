package dev.precedent.domain.knowledge;

import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.fact.Span;
import org.jspecify.annotations.Nullable;

/**
 * Why something is believed.
 *
 * @param fact the id to give when retracting it
 * @param position of the event behind it
 * @param span the words it was read from; null if it was stated directly
 */
public record Evidence(
        long fact, long position, String author, @Nullable Span span) {
    public static Evidence of(Fact fact) {
        return new Evidence(fact.id(), fact.position(), fact.author().name(), fact.span());
    }
}
