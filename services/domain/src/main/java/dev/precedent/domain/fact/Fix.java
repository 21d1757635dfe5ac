package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/** Where the fault entered a component and where it left, on one release branch (such as {@code 4.1}) or on all. */
public record Fix(
        @JsonProperty("component") String component,
        @JsonProperty("branch") @Nullable String branch,
        @JsonProperty("introduced") @Nullable String introduced,
        @JsonProperty("fixed") @Nullable String fixed)
        implements Claim {
    @Override
    public String key() {
        return "fix:" + component + ":" + branch + ":" + introduced + ":" + fixed;
    }
}
