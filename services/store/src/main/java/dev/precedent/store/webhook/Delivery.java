package dev.precedent.store.webhook;

import dev.precedent.domain.Named;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One attempt to send a webhook an event.
 *
 * @param id counts from 1 in each webhook
 * @param position the event's
 * @param status the receiver's HTTP status, if it answered
 */
public record Delivery(
        long id,
        long position,
        Instant at,
        Outcome outcome,
        @Nullable Integer status,
        int millis,
        boolean redelivery) {

    /** {@code WITHHELD} is a redelivery of an event that the owner may no longer read. */
    public enum Outcome implements Named {
        QUEUED("queued"),
        DELIVERED("delivered"),
        REJECTED("rejected"),
        TIMED_OUT("timed-out"),
        UNKNOWN_HOST("unknown-host"),
        ADDRESS_REFUSED("address-refused"),
        TLS_FAILED("tls-failed"),
        CONNECTION_FAILED("connection-failed"),
        WITHHELD("withheld");

        private final String id;

        Outcome(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }
}
