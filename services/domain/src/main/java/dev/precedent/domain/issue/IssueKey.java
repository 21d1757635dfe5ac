package dev.precedent.domain.issue;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Verbatim;

/** Where an issue lives. It never changes. */
public record IssueKey(
        @JsonProperty("project") @Verbatim String project,
        @JsonProperty("number") int number) {
    public String label() {
        return project + "#" + number;
    }
}
