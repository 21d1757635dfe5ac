package dev.precedent.domain.event;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Verbatim;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.issue.Status;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happened to an issue. An event that carries a post has its body as its first string. */
public sealed interface Event {
    /** Whether the service worked this out, or mirrored it from another issue. Such events leave the issue's ETag alone. */
    default boolean derived() {
        return false;
    }

    default int bodySize() {
        return switch (this) {
            case IssueOpened e -> e.body().length();
            case CommentPosted e -> e.body().length();
            case CommentEdited e -> e.body().length();
            default -> 0;
        };
    }

    /** An event that changes text which may have been read already. */
    sealed interface Edit extends Event {}

    record IssueOpened(
            @JsonProperty("body") String body,
            @JsonProperty("title") String title,
            @JsonProperty("labels") List<String> labels,
            @JsonProperty("origin") @Nullable Origin origin)
            implements Event {}

    record IssueRetitled(@JsonProperty("title") String title) implements Edit {}

    record IssueLabelled(@JsonProperty("labels") List<String> labels) implements Event {}

    record IssueAssigned(@JsonProperty("assignees") List<String> assignees) implements Event {}

    record CommentPosted(
            @JsonProperty("body") String body,
            @JsonProperty("post") int post,
            @JsonProperty("ref") @Verbatim @Nullable String ref)
            implements Event {}

    /** Post 0 is the issue's own body. */
    record CommentEdited(
            @JsonProperty("body") String body,
            @JsonProperty("post") int post) implements Edit {}

    record CommentDeleted(@JsonProperty("post") int post) implements Edit {}

    /**
     * Text was erased from this issue's earlier events. Whoever keeps copies should fetch them again.
     *
     * @param post the post that was erased whole, if one was
     * @param lastPost the highest post so far: all up to it may have changed
     * @param events how many earlier events changed
     */
    record IssueRedacted(
            @JsonProperty("post") @Nullable Integer post,
            @JsonProperty("lastPost") int lastPost,
            @JsonProperty("events") int events)
            implements Edit {}

    record StatusChanged(@JsonProperty("status") Status status) implements Event {}

    /** With {@code restates}, it takes the place of that fact and inherits its corrections. */
    record FactStated(
            @JsonProperty("claim") Claim claim,
            @JsonProperty("source") @Nullable Source source,
            @JsonProperty("restates") @Nullable Long restates)
            implements Event {
        @Override
        public boolean derived() {
            return source != null;
        }
    }

    /** A person says that a fact, or some parts of an observation, are wrong. */
    record FactRetracted(
            @JsonProperty("fact") long fact,
            @JsonProperty("whole") boolean whole,
            @JsonProperty("parts") List<String> parts,
            @JsonProperty("reason") @Nullable String reason)
            implements Event {}

    /** The reader no longer finds a fact. */
    record FactWithdrawn(@JsonProperty("fact") long fact) implements Event {
        @Override
        public boolean derived() {
            return true;
        }
    }

    /** Counted on the fact that it {@code restates}, which starts again from one if it held another configuration. */
    record FailureOccurred(
            @JsonProperty("observation") Observation observation,
            @JsonProperty("url") @Nullable String url,
            @JsonProperty("restates") @Nullable Long restates)
            implements Event {}

    record IssueLinked(
            @JsonProperty("link") Link link,
            @JsonProperty("restates") @Nullable Long restates) implements Event {
        @Override
        public boolean derived() {
            return link.incoming() || link.kind() == Link.Kind.SUGGESTED;
        }
    }

    record IssueUnlinked(
            @JsonProperty("link") Link link,
            @JsonProperty("fact") long fact) implements Event {
        @Override
        public boolean derived() {
            return link.incoming();
        }
    }

    /** The issue in the tracker it was imported from. */
    record Origin(
            @JsonProperty("ref") @Verbatim String ref,
            @JsonProperty("url") @Nullable String url,
            @JsonProperty("updatedAt") @Nullable Instant updatedAt) {}

    /** The words that a fact was read from. */
    record Source(
            @JsonProperty("span") Span span,
            @JsonProperty("postedAt") Instant postedAt) {}
}
