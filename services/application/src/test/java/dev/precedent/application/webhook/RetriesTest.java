package dev.precedent.application.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.store.webhook.Delivery;
import dev.precedent.store.webhook.Webhook;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class RetriesTest {
    @Test
    void anEndpointIsTriedForAboutThreeDaysAndThenKeepsItsPlace() {
        var waited = Duration.ZERO;
        var standing = Retries.after(Courier.Answer.failed(Delivery.Outcome.TIMED_OUT), 7, 0);
        while (standing.state() == Webhook.State.ACTIVE) {
            waited = waited.plus(standing.pause());
            standing = Retries.after(Courier.Answer.of(500, Duration.ZERO), 7, standing.failures());
        }
        assertThat(waited).isBetween(Duration.ofHours(75), Duration.ofHours(84));
        assertThat(standing.state()).isEqualTo(Webhook.State.UNREACHABLE);
        assertThat(standing.position()).isEqualTo(6);
    }

    @Test
    void anEventThatTheReceiverObjectsToIsPassedOverAtTheThirdAttempt() {
        var tooLarge = Courier.Answer.of(413, Duration.ZERO);
        assertThat(Retries.after(tooLarge, 7, 1).position()).isEqualTo(6);
        assertThat(Retries.after(tooLarge, 7, 2).position()).isEqualTo(7);
        assertThat(Retries.after(Courier.Answer.of(401, Duration.ZERO), 7, 2).position())
                .isEqualTo(6);
    }

    @Test
    void retryAfterIsObeyedUpToADay() {
        assertThat(Retries.after(Courier.Answer.of(429, Duration.ofMinutes(2)), 7, 0)
                        .pause())
                .hasMinutes(2);
        assertThat(Retries.after(Courier.Answer.of(429, Duration.ofDays(9)), 7, 0)
                        .pause())
                .hasHours(24);
    }
}
