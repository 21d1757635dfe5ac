package dev.precedent.domain.issue;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Who said something, and whether they maintained the project at the time. */
public record Author(
        @JsonProperty("name") String name,
        @JsonProperty("maintainer") boolean maintainer) {}
