package dev.precedent.application.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.domain.Refusal;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    private final AtomicLong nanos = new AtomicLong(-5);
    private final RateLimit limit = new RateLimit(RateLimit.USUAL_PER_SECOND, nanos::get);

    @Test
    void anOrdinaryTokenGetsABurstAndThenItsRateHoweverHardItTries() {
        assertThat(admitted(token("a"), 20_000)).isEqualTo(10_000);
        nanos.addAndGet(TimeUnit.SECONDS.toNanos(1));
        assertThat(admitted(token("a"), 20_000)).isEqualTo(1_000);
        assertThat(admitted(token("b"), 100)).isEqualTo(100);
    }

    @Test
    void aLongRestEarnsNoMoreThanTheBurst() {
        admitted(token("a"), 1);
        nanos.addAndGet(TimeUnit.HOURS.toNanos(1));
        assertThat(admitted(token("a"), 20_000)).isEqualTo(10_000);
    }

    @Test
    void anAdministratorIsNeverLimited() {
        assertThat(admitted(Identity.ADMINISTRATOR, 1_000_000)).isEqualTo(1_000_000);
    }

    private int admitted(Identity identity, int tries) {
        int admitted = 0;
        for (int i = 0; i < tries; i++) {
            try {
                limit.charge(identity);
                admitted++;
            } catch (Refusal refusal) {
                assertThat(refusal.kind()).isEqualTo(Refusal.Kind.RATE_LIMITED);
            }
        }
        return admitted;
    }

    private static Identity token(String id) {
        return new Identity(id, "bot1", false, List.of());
    }
}
