package dev.precedent.domain.fact;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * The words a fact was read from, as UTF-16 offsets into the post's body as stored, or into the title.
 *
 * @param post 0 for the opening post, whose facts include the title's
 */
public record Span(
        @JsonProperty("post") int post,
        @JsonProperty("start") int start,
        @JsonProperty("end") int end,
        @JsonProperty("inTitle") boolean inTitle) {}
