package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A question that waits for an answer. The reader withdraws it once it has one. */
public record Question(@JsonProperty("text") String text) implements Claim {
    @Override
    public String key() {
        return "question:" + text;
    }
}
