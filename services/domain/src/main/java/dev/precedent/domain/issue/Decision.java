package dev.precedent.domain.issue;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;

/**
 * The status that somebody declared, here or upstream.
 *
 * @param posts how many posts the thread had then
 */
public record Decision(
        @JsonProperty("status") Status status,
        @JsonProperty("position") long position,
        @JsonProperty("author") String author,
        @JsonProperty("at") Instant at,
        @JsonProperty("posts") int posts,
        @JsonProperty("imported") boolean imported) {}
