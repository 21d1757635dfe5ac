package dev.precedent.store.webhook;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.domain.Named;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A subscription to the log.
 *
 * @param owner the id of the token whose rights it reads with
 * @param position everything up to here is delivered or passed over
 * @param failures failed attempts at the next event
 * @param dueAt nothing is sent before then
 */
public record Webhook(
        String id,
        String owner,
        String url,
        String secret,
        Filter filter,
        Instant createdAt,
        State state,
        long position,
        int failures,
        Instant dueAt) {

    /** As its owner gave it. */
    public record Filter(
            @JsonProperty("project") @Nullable String project,
            @JsonProperty("types") List<String> types,
            @JsonProperty("query") @Nullable String query) {}

    /** Only an active webhook is sent anything. The others keep their place in the log. */
    public enum State implements Named {
        ACTIVE("active"),
        PAUSED("paused"),
        GONE("gone"),
        UNREACHABLE("unreachable"),
        REVOKED("revoked");

        private final String id;

        State(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }
}
