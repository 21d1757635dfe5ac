package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.issue.Author;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A claim as it stands in an issue.
 *
 * @param id the position of the event that first stated it
 * @param position the position of the event that last stated it
 * @param span null unless it was read
 * @param author who stated it, or who wrote the post
 * @param imported an import took it from the fields of another tracker
 * @param occurrences how many failure reports came from this configuration
 * @param withdrawn the reader no longer finds it, or the link was removed
 * @param retracted a person said that it is wrong
 * @param struck the {@link Parts} of it that a person said are wrong
 */
public record Fact(
        @JsonProperty("id") long id,
        @JsonProperty("position") long position,
        @JsonProperty("claim") Claim claim,
        @JsonProperty("span") @Nullable Span span,
        @JsonProperty("author") Author author,
        @JsonProperty("at") Instant at,

        @JsonProperty("imported") @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean imported,

        @JsonProperty("occurrences") long occurrences,
        @JsonProperty("withdrawn") boolean withdrawn,
        @JsonProperty("retracted") boolean retracted,
        @JsonProperty("struck") List<String> struck) {
    /** Stands in for the post number of a fact that was not read. */
    public static final int STATED = -1;

    /** The order in which things were said. */
    public static final Comparator<Fact> IN_ORDER = Comparator.comparing(Fact::at)
            .thenComparingInt(Fact::post)
            .thenComparingInt(fact -> fact.span == null ? 0 : fact.span.start())
            .thenComparingLong(Fact::position);

    public int post() {
        return span == null ? STATED : span.post();
    }

    public boolean stands() {
        return !withdrawn && !retracted;
    }

    public Fact withdraw() {
        return new Fact(id, position, claim, span, author, at, imported, occurrences, true, retracted, struck);
    }

    public Fact retract(boolean whole, List<String> parts) {
        var all = Stream.concat(struck.stream(), parts.stream()).distinct().toList();
        return new Fact(
                id, position, claim, span, author, at, imported, occurrences, withdrawn, retracted || whole, all);
    }
}
