package dev.precedent.store.log;

import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.store.sql.BulkInsert;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.state.WorkingSet;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One batch of changes under the log's lock. Each sees the earlier ones, and all is written at the end. */
public final class Transaction {
    private static final long LOG_LOCK = 0x50524543;

    private final Sql sql;
    private final Instant now;
    private final long base;
    private final WorkingSet issues;
    private final List<Recorded> appended = new ArrayList<>();
    private int effects;

    Transaction(Sql sql, Clock clock) {
        this.sql = sql;
        // The position is read by a second statement, whose snapshot is taken once the lock is held.
        // The timeout frees the lock when its holder is cut off.
        base = sql.number("""
                select set_config('idle_in_transaction_session_timeout', '20s', true), pg_advisory_xact_lock(?);
                select coalesce(max(position), 0) from events""", LOG_LOCK);
        now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        issues = new WorkingSet(sql);
    }

    public Instant now() {
        return now;
    }

    public WorkingSet issues() {
        return issues;
    }

    /** Opens an issue under the wanted number if that is free, else under the project's next. */
    public IssueState open(String project, @Nullable Integer wantedNumber, Draft opening) {
        var key = issues.freeKey(project, wantedNumber);
        var issue = IssueState.opened(record(position() + 1, key, opening));
        issues.add(issue);
        return issue;
    }

    public Recorded append(IssueState issue, Draft draft) {
        var recorded = record(issue.head().id(), issue.head().key(), draft);
        issue.evolve(recorded);
        issues.changed(issue);
        return recorded;
    }

    /** For tables beside the log, such as projects and tokens. */
    public Sql sql() {
        effects++;
        return sql;
    }

    /** The position of the last event so far. */
    public long position() {
        return base + appended.size();
    }

    /** Grows with everything that a failed change would leave behind. */
    int effects() {
        return effects;
    }

    <R> Written<R> apply(Change<R> change, Receipts receipts) {
        var once = change.once();
        if (once != null) {
            var earlier = receipts.replay(once, appended);
            if (earlier.isPresent()) {
                return earlier.get();
            }
        }
        int before = appended.size();
        R result = change.work().apply(this);
        if (once != null) {
            receipts.add(once, base + before, position(), result);
        }
        return new Written<>(result, List.copyOf(appended.subList(before, appended.size())));
    }

    void flush(Receipts receipts) {
        var insert = new BulkInsert();
        EventRows.insert(insert, appended);
        issues.write(insert);
        receipts.insert(insert);
        insert.run(sql);
    }

    private Recorded record(long issueId, IssueKey key, Draft draft) {
        var recorded =
                new Recorded(position() + 1, issueId, key, draft.event(), draft.author(), now, draft.occurredAt());
        appended.add(recorded);
        effects++;
        return recorded;
    }
}
