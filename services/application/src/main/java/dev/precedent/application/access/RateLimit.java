package dev.precedent.application.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.precedent.domain.Refusal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Lets each credential make so many requests a second, and ten seconds' worth at once. Each node counts for itself. */
public final class RateLimit {
    public static final int USUAL_PER_SECOND = 1_000;

    private static final Duration BURST = Duration.ofSeconds(10);

    private final int perSecond;
    private final LongSupplier nanoTime;

    /** For each credential, when its requests so far will have been paid for. */
    private final Cache<String, AtomicLong> paidAt =
            Caffeine.newBuilder().maximumSize(100_000).executor(Runnable::run).build();

    public RateLimit(int perSecond, LongSupplier nanoTime) {
        this.perSecond = perSecond;
        this.nanoTime = nanoTime;
    }

    /** Administrators are not limited, so that imports and benchmarks run at the service's own speed. */
    void charge(Identity identity) {
        if (identity.admin() || identity.equals(Identity.ANONYMOUS)) {
            return;
        }
        long now = nanoTime.getAsLong();
        long cost = TimeUnit.SECONDS.toNanos(1) / perSecond;
        var paid = paidAt.get(identity.id(), id -> new AtomicLong(now));
        if (paid.accumulateAndGet(now, (at, time) -> Math.max(at, time) + cost) - now > BURST.toNanos()) {
            paid.addAndGet(-cost);
            throw new Refusal(
                    Refusal.Kind.RATE_LIMITED, null, "This token may make " + perSecond + " requests a second");
        }
    }
}
