package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.issue.Status;

/** How the thread says it ended. */
public record Conclusion(@JsonProperty("status") Status status) implements Claim {
    @Override
    public String key() {
        return "conclusion:" + status.label();
    }
}
