package dev.precedent.application.webhook;

import dev.precedent.store.webhook.Delivery;
import dev.precedent.store.webhook.Webhook;
import dev.precedent.store.webhook.WebhookLease.Standing;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Decides what follows an attempt. Events go in order, so a webhook stays at one until it is delivered or given up. */
final class Retries {
    /** Some 76 hours in all. */
    private static final List<Duration> PAUSES = Stream.of(
                    "1S", "5S", "30S", "5M", "30M", "2H", "5H", "10H", "14H", "20H", "24H")
            .map(time -> Duration.parse("PT" + time))
            .toList();

    /** Statuses that object to this event, and would do so for ever. */
    private static final Set<Integer> ABOUT_THE_EVENT = Set.of(400, 413, 422);

    private static final int ATTEMPTS_AT_A_BAD_EVENT = 3;
    private static final int GONE = 410;

    private Retries() {}

    /** {@code failures} counts the earlier attempts at the event at this position. */
    static Standing after(Courier.Answer answer, long position, int failures) {
        int status = Objects.requireNonNullElse(answer.status(), 0);
        if (answer.outcome() == Delivery.Outcome.DELIVERED
                || (ABOUT_THE_EVENT.contains(status) && failures + 1 >= ATTEMPTS_AT_A_BAD_EVENT)) {
            return new Standing(position, 0, Duration.ZERO, Webhook.State.ACTIVE);
        }
        if (status == GONE || failures >= PAUSES.size()) {
            return new Standing(
                    position - 1,
                    failures + 1,
                    Duration.ZERO,
                    status == GONE ? Webhook.State.GONE : Webhook.State.UNREACHABLE);
        }
        // The jitter keeps webhooks that failed together from retrying together.
        var planned = PAUSES.get(failures)
                .multipliedBy(ThreadLocalRandom.current().nextInt(100, 111))
                .dividedBy(100);
        var asked = Collections.min(List.of(answer.retryAfter(), PAUSES.getLast()));
        return new Standing(position - 1, failures + 1, Collections.max(List.of(planned, asked)), Webhook.State.ACTIVE);
    }
}
