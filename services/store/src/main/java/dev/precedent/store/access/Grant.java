package dev.precedent.store.access;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A role in one project, or with {@code *} in all. */
public record Grant(
        @JsonProperty("project") String project,
        @JsonProperty("role") Role role) {
    public static final String ALL_PROJECTS = "*";
}
