package dev.precedent.application.intake;

import dev.precedent.application.issue.IssueView;
import dev.precedent.application.match.MatchHit;
import dev.precedent.domain.Named;
import dev.precedent.domain.fact.Signature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a failure report went.
 *
 * @param signature of the failure found in the log; null if none was
 * @param related similar issues in other projects
 */
public record FiledFailure(
        Filing outcome, IssueView issue, @Nullable Signature signature, List<MatchHit> related) {

    /** Whether the report opened an issue or was counted on a known one. */
    public enum Filing implements Named {
        OPENED("opened"),
        ATTACHED("attached");

        private final String id;

        Filing(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }
}
