package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Named;
import org.jspecify.annotations.Nullable;

/**
 * What somebody said of a workaround. It implies the proposal.
 *
 * @param note a caveat or cost, such as "works but slow"
 */
public record Trial(
        @JsonProperty("workaround") Workaround workaround,
        @JsonProperty("result") Result result,
        @JsonProperty("configuration") Configuration configuration,
        @JsonProperty("note") @Nullable String note)
        implements Claim {
    /** {@code CHALLENGED} doubts a reported success without having tried it. */
    public enum Result implements Named {
        WORKS("works"),
        FAILS("fails"),
        CHALLENGED("challenged");

        private final String id;

        Result(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    @Override
    public String key() {
        return "trial:" + workaround.id() + ":" + result.id() + ":" + configuration.key();
    }
}
