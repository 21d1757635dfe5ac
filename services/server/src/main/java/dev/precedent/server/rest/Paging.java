package dev.precedent.server.rest;

import dev.precedent.application.input.Input;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The query parameters of every list. */
public record Paging(
        @RestQuery @Nullable String after,
        @RestQuery("limit") @Nullable String size) {
    public int limit(int usual) {
        return Input.limit(size, usual);
    }
}
