package dev.precedent.domain.issue;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * Counters over an issue's events.
 *
 * @param position of its last event
 * @param revision the ETag: counts events other than the service's own findings
 * @param posts the opening post and all comments, deleted ones included
 * @param editPosition of the last event that changed text already there
 * @param textSize the characters of every body ever posted, earlier wordings included
 */
public record Progress(
        @JsonProperty("position") long position,
        @JsonProperty("revision") long revision,
        @JsonProperty("updatedAt") Instant updatedAt,
        @JsonProperty("posts") int posts,
        @JsonProperty("comments") int comments,
        @JsonProperty("editPosition") long editPosition,
        @JsonProperty("textSize") long textSize,
        @JsonProperty("hasFacts") boolean hasFacts) {
    Progress after(Recorded recorded) {
        var event = recorded.event();
        int added = event instanceof Event.CommentPosted ? 1 : 0;
        int removed = event instanceof Event.CommentDeleted ? 1 : 0;
        return new Progress(
                recorded.position(),
                event.derived() ? revision : revision + 1,
                event.derived() ? updatedAt : Collections.max(List.of(updatedAt, recorded.at())),
                posts + added,
                comments + added - removed,
                event instanceof Event.Edit ? recorded.position() : editPosition,
                textSize + event.bodySize(),
                hasFacts
                        || event instanceof Event.FactStated
                        || event instanceof Event.FailureOccurred
                        || event instanceof Event.IssueLinked);
    }
}
