package dev.precedent.domain.issue;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of an issue's state that stays small however long the thread grows.
 *
 * @param id the position of the event that opened it
 */
public record Head(
        @JsonProperty("id") long id,
        @JsonProperty("key") IssueKey key,
        @JsonProperty("author") Author author,
        @JsonProperty("createdAt") Instant createdAt,
        @JsonProperty("summary") Summary summary,
        @JsonProperty("decision") @Nullable Decision decision,
        @JsonProperty("upstream") @Nullable Upstream upstream,
        @JsonProperty("progress") Progress progress,
        @JsonProperty("occurrences") @Nullable Occurrences occurrences) {
    static Head opened(Recorded recorded, Event.IssueOpened opened) {
        var summary = new Summary(opened.title(), opened.labels(), List.of());
        var origin = opened.origin();
        var updatedAt = origin == null || origin.updatedAt() == null ? recorded.at() : origin.updatedAt();
        var upstream = origin == null ? null : new Upstream(origin.ref(), origin.url(), summary, null, updatedAt);
        var progress = new Progress(recorded.position(), 1, updatedAt, 1, 0, 0, opened.bodySize(), false);
        return new Head(
                recorded.position(),
                recorded.issue(),
                recorded.author(),
                recorded.at(),
                summary,
                null,
                upstream,
                progress,
                null);
    }

    Head after(Recorded recorded) {
        return new Head(
                id,
                key,
                author,
                createdAt,
                summary.after(recorded.event()),
                decisionAfter(recorded),
                upstream == null ? null : upstream.after(recorded),
                progress.after(recorded),
                recorded.event() instanceof Event.FailureOccurred failure
                        ? Occurrences.plusOne(occurrences, recorded.at(), failure.url())
                        : occurrences);
    }

    public @Nullable String ref() {
        return upstream == null ? null : upstream.ref();
    }

    public Status declaredStatus() {
        return decision == null ? Status.OPEN : decision.status();
    }

    private @Nullable Decision decisionAfter(Recorded recorded) {
        if (!(recorded.event() instanceof Event.StatusChanged changed)) {
            return decision;
        }
        boolean superseded =
                recorded.imported() && decision != null && recorded.at().isBefore(decision.at());
        return superseded
                ? decision
                : new Decision(
                        changed.status(),
                        recorded.position(),
                        recorded.author().name(),
                        recorded.at(),
                        progress.posts(),
                        recorded.imported());
    }
}
