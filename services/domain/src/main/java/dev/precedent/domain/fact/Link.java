package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Named;
import dev.precedent.domain.issue.IssueKey;

/** One end of a link between two stored issues. The other issue holds the mirror image. */
public record Link(
        @JsonProperty("kind") Kind kind,
        @JsonProperty("issue") IssueKey issue,
        @JsonProperty("incoming") boolean incoming)
        implements Claim {
    /** {@code SUGGESTED} comes from matching; {@code UNRELATED} dismisses a suggestion for good. */
    public enum Kind implements Named {
        DUPLICATE_OF("duplicate-of"),
        SAME_FAILURE("same-failure"),
        CAUSED_BY("caused-by"),
        SUGGESTED("suggested"),
        UNRELATED("unrelated");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }

        /** Whether the two issues show each other's workarounds and evidence. */
        public boolean shares() {
            return this != SUGGESTED && this != UNRELATED;
        }
    }

    public Link mirroredFor(IssueKey holder) {
        return new Link(kind, holder, !incoming);
    }

    @Override
    public String key() {
        return "link:" + kind.id() + ":" + issue.label() + ":" + incoming;
    }
}
