package dev.precedent.application.webhook;

import dev.precedent.store.webhook.Delivery;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries a webhook's requests over the network. */
public interface Courier {
    /** Waits for the answer. What goes wrong on the way is an answer too. */
    Answer post(URI url, Map<String, String> headers, String body);

    /** With the receiver's status and its {@code Retry-After}, where there is one. */
    record Answer(Delivery.Outcome outcome, @Nullable Integer status, Duration retryAfter) {
        public static Answer failed(Delivery.Outcome outcome) {
            return new Answer(outcome, null, Duration.ZERO);
        }

        public static Answer of(int status, Duration retryAfter) {
            return new Answer(
                    status / 100 == 2 ? Delivery.Outcome.DELIVERED : Delivery.Outcome.REJECTED, status, retryAfter);
        }
    }
}
