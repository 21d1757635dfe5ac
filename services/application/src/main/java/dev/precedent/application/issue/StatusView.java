package dev.precedent.application.issue;

import dev.precedent.domain.Named;
import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A status, and whether somebody declared it or the reader concluded it. */
public record StatusView(
        Status.State state,
        Status.@Nullable Reason reason,
        @Nullable String reopenWhen,
        @Nullable Configuration covers,
        Basis basis,
        List<Evidence> evidence) {
    /** Where a status or an event comes from. */
    public enum Basis implements Named {
        DECLARED("declared"),
        READ("read");

        private final String id;

        Basis(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public static StatusView of(Issue issue) {
        var conclusion = issue.knowledge().conclusion();
        if (conclusion != null && issue.statusWasRead()) {
            return read(conclusion);
        }
        var decision = issue.head().decision();
        return of(
                issue.status(),
                Basis.DECLARED,
                decision == null
                        ? List.of()
                        : List.of(new Evidence(decision.position(), decision.position(), decision.author(), null)));
    }

    public static @Nullable StatusView suggestedFor(Issue issue) {
        var suggestion = issue.suggestion();
        return suggestion == null ? null : read(suggestion);
    }

    private static StatusView read(Knowledge.Backed<Conclusion> conclusion) {
        return of(conclusion.claim().status(), Basis.READ, conclusion.evidence());
    }

    private static StatusView of(Status status, Basis basis, List<Evidence> evidence) {
        return new StatusView(status.state(), status.reason(), status.reopenWhen(), status.covers(), basis, evidence);
    }
}
