package dev.precedent.application.search;

import dev.precedent.store.state.ChangedIssues;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** What the index has still to do, shared by the threads that do it and the requests that wait for it. */
final class IndexProgress {
    private static final long NONE = Long.MAX_VALUE;

    /** A large issue that keeps changing is indexed promptly this often, and then in a fifth of the time at most. */
    private static final int PROMPT_ROUNDS = 5;

    private static final int REST_FACTOR = 4;
    private static final long CALM_NANOS = Duration.ofSeconds(2).toNanos();

    private final LinkedHashMap<Long, Long> smallSince = new LinkedHashMap<>();
    private final Map<Long, Large> large = new HashMap<>();
    private final TreeSet<Long> redactions = new TreeSet<>();
    private long scanned;
    private long smallVisible;
    private long wanted;
    private volatile long visible;

    private static final class Large {
        private long waitingSince = NONE;
        private long underWaySince = NONE;
        private int rounds;
        private long restsUntil = System.nanoTime();

        long since() {
            return Math.min(waitingSince, underWaySince);
        }

        boolean stormy() {
            return rounds >= PROMPT_ROUNDS;
        }
    }

    IndexProgress(long position) {
        scanned = position;
        smallVisible = position;
        visible = position;
    }

    /** Searches see every event up to here. */
    long visible() {
        return visible;
    }

    /** Moreover, the files hold no text that was redacted up to here. */
    synchronized long clean() {
        return redactions.isEmpty() ? visible : Math.min(visible, redactions.first() - 1);
    }

    synchronized long scanned() {
        return scanned;
    }

    synchronized void add(List<ChangedIssues.Changed> changes, long last, long largeWeight) {
        for (var changed : changes) {
            long id = changed.issueId();
            // An issue has one writer at a time, or an older snapshot could replace a newer one.
            if (changed.weight() >= largeWeight || large.containsKey(id)) {
                var issue = large.computeIfAbsent(id, key -> new Large());
                long since = Objects.requireNonNullElse(smallSince.remove(id), changed.since());
                issue.waitingSince = Math.min(issue.waitingSince, since);
                notifyAll();
            } else {
                smallSince.putIfAbsent(id, changed.since());
            }
            if (changed.redactedAt() > 0) {
                redactions.add(changed.redactedAt());
                redactions.add(changed.since());
            }
        }
        scanned = last;
    }

    synchronized List<Long> nextSmall(int limit) {
        return smallSince.keySet().stream().limit(limit).toList();
    }

    synchronized void putSmall(List<Long> ids) {
        ids.forEach(smallSince::remove);
    }

    synchronized boolean smallWaiting() {
        return !smallSince.isEmpty();
    }

    synchronized boolean awaited() {
        return wanted > smallVisible;
    }

    /** Whether a request waits for something that has been put. */
    synchronized boolean refreshWanted() {
        return wanted > smallVisible && wanted <= smallPut();
    }

    synchronized void refreshedSmall() {
        smallVisible = smallPut();
        publish();
    }

    /** Lets changes gather for a while, unless a request waits for them. */
    synchronized void linger(Duration longest) throws InterruptedException {
        waitUntil(this::awaited, longest);
    }

    /** The large issue that has waited longest and is not resting, if there is one soon. */
    synchronized Optional<Long> nextLarge(Duration patience) throws InterruptedException {
        waitUntil(() -> dueLarge().isPresent(), patience);
        long now = System.nanoTime();
        large.values().removeIf(issue -> issue.since() == NONE && now - issue.restsUntil > CALM_NANOS);
        var due = dueLarge();
        due.map(large::get).ifPresent(issue -> {
            issue.underWaySince = issue.since();
            issue.waitingSince = NONE;
        });
        return due;
    }

    synchronized void refreshedLarge(long id, long tookNanos) {
        var issue = Objects.requireNonNull(large.get(id));
        issue.underWaySince = NONE;
        issue.rounds++;
        issue.restsUntil = System.nanoTime() + (issue.stormy() ? REST_FACTOR * tookNanos : 0);
        publish();
    }

    /** The last redaction that searches reflect and the files do not, or 0. */
    synchronized long purgeDue() {
        return Objects.requireNonNullElse(redactions.floor(visible), 0L);
    }

    synchronized void purged(long through) {
        redactions.headSet(through, true).clear();
    }

    /** Whether searches came to see {@code position} in time. An issue in a storm of changes is not waited for. */
    boolean await(long position, Duration patience) throws InterruptedException {
        if (visible < position) {
            synchronized (this) {
                wanted = Math.max(wanted, position);
                notifyAll();
                waitUntil(() -> visibleWith(issue -> !issue.stormy()) >= position, patience);
            }
        }
        return visible >= position;
    }

    private long smallPut() {
        return smallSince.isEmpty() ? scanned : smallSince.firstEntry().getValue() - 1;
    }

    private Optional<Long> dueLarge() {
        long now = System.nanoTime();
        return large.entrySet().stream()
                .filter(entry -> entry.getValue().since() != NONE && now - entry.getValue().restsUntil >= 0)
                .min(Comparator.comparingLong(entry -> entry.getValue().since()))
                .map(Map.Entry::getKey);
    }

    private long visibleWith(Predicate<Large> counted) {
        return large.values().stream()
                .filter(counted)
                .mapToLong(issue -> issue.since() - 1)
                .reduce(smallVisible, Math::min);
    }

    private void publish() {
        visible = visibleWith(issue -> true);
        notifyAll();
    }

    private void waitUntil(BooleanSupplier condition, Duration longest) throws InterruptedException {
        long deadline = System.nanoTime() + longest.toNanos();
        for (long left = longest.toNanos();
                left > 0 && !condition.getAsBoolean();
                left = deadline - System.nanoTime()) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
    }
}
