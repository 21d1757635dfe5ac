package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Named;
import org.jspecify.annotations.Nullable;

/**
 * Another issue, by its id in its own tracker. It need not be stored here.
 *
 * @param project null for the issue's own project
 */
public record Reference(
        @JsonProperty("relation") Relation relation,
        @JsonProperty("project") @Nullable String project,
        @JsonProperty("ref") String ref,
        @JsonProperty("url") @Nullable String url)
        implements Claim {
    /** What is said of the other issue. */
    public enum Relation implements Named {
        MENTIONS("mentions"),
        DUPLICATE_OF("duplicate-of");

        private final String id;

        Relation(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    @Override
    public String key() {
        return "reference:" + relation.id() + ":" + project + ":" + ref;
    }
}
