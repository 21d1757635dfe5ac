package dev.precedent.store.log;

import dev.precedent.store.sql.BulkInsert;
import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.state.StateRows;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Compares stored state with a replay of the log, and repairs it. Both run while the service does. */
public final class Projections {
    private static final int ISSUES_PER_STEP = 100;

    private final Database database;
    private final Clock clock;

    public Projections(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** How many issues were compared, and the ids of those whose stored state differed. */
    public record Report(long issues, List<Long> differing) {}

    public Report verify() {
        return compareAll(false);
    }

    /** How many positions lack their event or its text. Only a backup can bring those back. */
    public long holes() {
        return database.with(
                sql -> sql.number(
                        "select (select coalesce(max(position), 0) from events) - count(*) from events join texts using (position)"));
    }

    public Report rebuild() {
        return compareAll(true);
    }

    /** Replaces an issue's stored state with a replay. The caller holds the log's lock. */
    public static void reproject(Sql sql, long issueId) {
        StateRows.delete(sql, issueId);
        EventLog.replay(sql, issueId, Long.MAX_VALUE).ifPresent(replayed -> {
            var insert = new BulkInsert();
            StateRows.write(insert, List.of(replayed), List.of());
            insert.run(sql);
        });
    }

    private Report compareAll(boolean repair) {
        var differing = new ArrayList<Long>();
        long count = 0;
        for (var ids = idsAfter(0); !ids.isEmpty(); ids = idsAfter(ids.getLast())) {
            var step = ids;
            var found = database.transaction(sql -> differing(sql, step));
            if (repair && !found.isEmpty()) {
                database.transaction(sql -> {
                    var locked = new Transaction(sql, clock).sql();
                    found.forEach(id -> reproject(locked, id));
                    return locked.update("update log_meta set state_version = state_version + 1");
                });
            }
            differing.addAll(found);
            count += ids.size();
        }
        return new Report(count, differing);
    }

    /** From the log and from the state, so that a row with no events behind it is found too. */
    private List<Long> idsAfter(long after) {
        return database.with(sql ->
                sql.list("""
                (select distinct issue_id from events where issue_id > ? order by 1 limit ?)
                union (select id from issues where id > ? order by 1 limit ?) order by 1 limit ?""", row -> row.getLong(1), after, ISSUES_PER_STEP, after, ISSUES_PER_STEP, ISSUES_PER_STEP));
    }

    private static List<Long> differing(Sql sql, List<Long> ids) {
        sql.update("set transaction isolation level repeatable read, read only");
        return ids.stream()
                .filter(id -> !StateRows.stored(sql, id)
                        .equals(EventLog.replay(sql, id, Long.MAX_VALUE)
                                .map(StateRows::expected)
                                .orElse(Set.of())))
                .toList();
    }
}
