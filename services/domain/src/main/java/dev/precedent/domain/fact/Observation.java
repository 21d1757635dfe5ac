package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/** One whole configuration and how it fared. A run that works only with a workaround is a {@link Trial} instead. */
public record Observation(
        @JsonProperty("outcome") Outcome outcome,
        @JsonProperty("configuration") Configuration configuration,
        @JsonProperty("symptom") @Nullable String symptom)
        implements Claim {
    @Override
    public String key() {
        return "observation:" + outcome.id() + ":" + configuration.key();
    }
}
