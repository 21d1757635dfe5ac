package dev.precedent.store.log;

import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.StoreException;
import java.sql.SQLTimeoutException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * This node's view of how far the log has got. Every request calls {@link #sync} before it trusts a cache, so it sees
 * every write and revocation that any node has acknowledged. Requests that wait together share one query.
 */
public final class LogWatch {
    private static final int SLOTS = 1 << 18;
    private static final int MOST_CHANGES_TRACKED = 20_000;
    private static final int PATIENCE_SECONDS = 15;
    private static final long POLL_NANOS = Duration.ofMillis(200).toNanos();

    private final Database database;
    private final ReentrantLock syncing = new ReentrantLock();
    private final AtomicReference<@Nullable CompletableFuture<Mark>> gathering = new AtomicReference<>();
    private final AtomicLongArray changedAt = new AtomicLongArray(SLOTS);
    private final Object growth = new Object();
    private volatile Mark mark;
    private volatile long allChangedAt;
    private volatile long head;
    private volatile long syncedAt = System.nanoTime();

    /** The state of the database at one sync. */
    public record Mark(String epoch, long position, long accessVersion, long stateVersion) {}

    public LogWatch(Database database) {
        this.database = database;
        mark = poll(Long.MAX_VALUE);
        head = mark.position;
        // Nothing is known of what changed before.
        allChangedAt = mark.position;
    }

    /** Returns a mark that was taken after this call began. */
    public Mark sync() {
        var own = new CompletableFuture<Mark>();
        var shared = gathering.compareAndExchange(null, own);
        try {
            return (shared == null ? lead(own) : shared).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : unanswered();
        }
    }

    /** The mark of the last sync. */
    public Mark mark() {
        return mark;
    }

    /** The highest position that this node knows to be committed. */
    public long head() {
        return head;
    }

    /** Whether what was loaded of an issue after taking {@code loadedAt} still holds as of the last sync. */
    public boolean unchangedSince(Mark loadedAt, long issueId) {
        return loadedAt.stateVersion == mark.stateVersion && untouchedAfter(loadedAt.position, issueId);
    }

    /** True only if the issue has no event after a position, as of the last sync. */
    public boolean untouchedAfter(long position, long issueId) {
        return position >= allChangedAt && position >= changedAt.get(slot(issueId));
    }

    /** Waits until the log is longer than {@code position}, or for a moment at most, and returns its head. */
    public long awaitBeyond(long position) throws InterruptedException {
        long deadline = System.nanoTime() + POLL_NANOS;
        synchronized (growth) {
            for (long left = POLL_NANOS; head <= position && left > 0; left = deadline - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(growth, left);
            }
        }
        // Other nodes' writes show only by asking.
        if (System.nanoTime() - syncedAt >= POLL_NANOS) {
            sync();
        }
        return head;
    }

    void grewTo(long position) {
        if (position > head) {
            synchronized (growth) {
                head = Math.max(head, position);
                growth.notifyAll();
            }
        }
    }

    /**
     * Asks for everybody who has joined the round by the time the query before it has ended. A database that is cut off
     * answers nothing, and requests must not pile up behind the one that asked: the round has one timer for them all.
     */
    @SuppressWarnings({"ThreadPriorityCheck", "FutureReturnValueIgnored"})
    private CompletableFuture<Mark> lead(CompletableFuture<Mark> round) {
        try {
            round.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS);
            if (!syncing.tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw unanswered();
            }
            try {
                if (Thread.currentThread().isVirtual()) {
                    // Requests that are ready to run join first.
                    Thread.yield();
                }
                gathering.set(null);
                mark = poll(mark.position);
                syncedAt = System.nanoTime();
                grewTo(mark.position);
                round.complete(mark);
            } finally {
                syncing.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            round.completeExceptionally(e);
        } catch (RuntimeException | OutOfMemoryError e) {
            round.completeExceptionally(e);
        } finally {
            gathering.compareAndSet(round, null);
        }
        return round;
    }

    private static StoreException unanswered() {
        return new StoreException(new SQLTimeoutException("The database does not answer"));
    }

    private Mark poll(long after) {
        return database.with(sql -> sql.list(
                        """
                        select epoch, (select coalesce(max(position), 0) from events), access_version, state_version,
                               array(select issue_id from events where position > ? order by position limit %d)
                        from log_meta where only_row""".formatted(MOST_CHANGES_TRACKED),
                        row -> {
                            var next = new Mark(row.getString(1), row.getLong(2), row.getLong(3), row.getLong(4));
                            if (next.position > after) {
                                noteChanges((Long[]) row.getArray(5).getArray(), next.position);
                            }
                            return next;
                        },
                        after))
                .getFirst();
    }

    private void noteChanges(Long[] issueIds, long position) {
        if (issueIds.length == MOST_CHANGES_TRACKED) {
            allChangedAt = position;
        }
        for (long id : issueIds) {
            changedAt.set(slot(id), position);
        }
    }

    /** Issues that share a slot only cause needless reloads. */
    private static int slot(long issueId) {
        return (int) (issueId & (SLOTS - 1));
    }
}
