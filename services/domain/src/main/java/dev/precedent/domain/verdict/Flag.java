package dev.precedent.domain.verdict;

import dev.precedent.domain.Named;
import dev.precedent.domain.knowledge.Evidence;
import java.util.List;

/** A report that contradicts what maintainers declared, and that they should look at. */
public record Flag(Kind kind, String explanation, List<Evidence> evidence) {

    /** A failure on a fixed version, or outside the configuration that "not pursued" covers. */
    public enum Kind implements Named {
        REGRESSION("regression"),
        REOPEN("reopen");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }
}
