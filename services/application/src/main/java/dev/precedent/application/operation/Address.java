package dev.precedent.application.operation;

import dev.precedent.application.input.Input;
import dev.precedent.domain.issue.IssueKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What REST has in its path: where an operation applies. */
public record Address(
        @Nullable String project,
        @Nullable Integer number,
        @Nullable Integer comment,
        @Nullable String workaround) {
    /** How much of an address an operation needs. */
    public enum Reach {
        SERVICE(""),
        PROJECT("project"),
        ISSUE("project number"),
        COMMENT("project number comment"),
        WORKAROUND("project number workaround");

        private final String fields;

        Reach(String fields) {
            this.fields = fields;
        }

        public List<String> fields() {
            return fields.isEmpty() ? List.of() : List.of(fields.split(" ", -1));
        }
    }

    String projectKey() {
        return Input.required("project", project);
    }

    IssueKey issue() {
        return new IssueKey(projectKey(), Input.required("number", number));
    }

    int commentId() {
        return Input.required("comment", comment);
    }

    String workaroundId() {
        return Input.required("workaround", workaround);
    }
}
