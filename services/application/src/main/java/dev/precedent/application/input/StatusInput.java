package dev.precedent.application.input;

import dev.precedent.domain.Refusal;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.issue.Status;
import org.jspecify.annotations.Nullable;

/** A status as a caller or an import gives it. Only an import's {@code changed} is used. */
public record StatusInput(
        @Required @Nullable String state,
        @Nullable String reason,
        @Nullable String reopenWhen,
        @Nullable ConfigurationInput covers,
        @Nullable String changed) {
    public Status resolve(Vocabulary vocabulary) {
        var chosen = Input.choice("state", state, Status.State.class);
        if (reason != null && chosen != Status.State.NOT_PURSUED) {
            throw Refusal.invalid("reason", "is only for the state not-pursued");
        }
        var covered = covers;
        return new Status(
                chosen,
                reason == null ? null : Input.choice("reason", reason, Status.Reason.class),
                Input.optionalText("reopenWhen", reopenWhen, Input.MAX_NOTE),
                covered == null ? null : Input.within("covers", () -> covered.resolve(vocabulary)));
    }
}
