package dev.precedent.domain.issue;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Named;
import dev.precedent.domain.fact.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Where an issue stands.
 *
 * @param reason why it is not pursued
 * @param covers the configuration that the decision is about
 */
public record Status(
        @JsonProperty("state") State state,
        @JsonProperty("reason") @Nullable Reason reason,
        @JsonProperty("reopenWhen") @Nullable String reopenWhen,
        @JsonProperty("covers") @Nullable Configuration covers) {
    public static final Status OPEN = of(State.OPEN);

    /** {@code MITIGATED} is closed on a workaround; {@code CLOSED} was imported with no reason. */
    public enum State implements Named {
        OPEN("open"),
        NEEDS_INFO("needs-info"),
        CONFIRMED("confirmed"),
        MITIGATED("mitigated"),
        FIXED("fixed"),
        DUPLICATE("duplicate"),
        NOT_PURSUED("not-pursued"),
        CLOSED("closed");

        private final String id;

        State(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }

        public boolean open() {
            return this == OPEN || this == NEEDS_INFO || this == CONFIRMED;
        }
    }

    /** For {@code NOT_PURSUED} only. */
    public enum Reason implements Named {
        UNSUPPORTED_CONFIG("unsupported-config"),
        WONT_FIX("wont-fix"),
        CANNOT_REPRODUCE("cannot-reproduce"),
        UPSTREAM("upstream"),
        USER_ERROR("user-error"),
        STALE("stale");

        private final String id;

        Reason(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public static Status of(State state) {
        return new Status(state, null, null, null);
    }

    /** Such as {@code not-pursued/upstream}. */
    public String label() {
        return reason == null ? state.id() : state.id() + "/" + reason.id();
    }
}
