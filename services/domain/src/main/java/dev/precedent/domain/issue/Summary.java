package dev.precedent.domain.issue;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.event.Event;
import java.util.List;

/** The fields that describe an issue in a list. */
public record Summary(
        @JsonProperty("title") String title,
        @JsonProperty("labels") List<String> labels,
        @JsonProperty("assignees") List<String> assignees) {
    Summary after(Event event) {
        return switch (event) {
            case Event.IssueRetitled e -> new Summary(e.title(), labels, assignees);
            case Event.IssueLabelled e -> new Summary(title, e.labels(), assignees);
            case Event.IssueAssigned e -> new Summary(title, labels, e.assignees());
            default -> this;
        };
    }
}
