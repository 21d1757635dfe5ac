package dev.precedent.store.match;

import dev.precedent.store.sql.Database;

/** Each issue's sentence embedding. Serial numbers commit in order, so "after the last one seen" misses nothing. */
public final class VectorRows {
    private final Database database;

    /** Takes in one row. */
    public interface Visitor {
        void visit(long serial, long issueId, byte[] vector);
    }

    public VectorRows(Database database) {
        this.database = database;
    }

    /** Keeps the vector, unless the one there was made from the issue as it stood at a later position. */
    public void put(long issueId, long position, byte[] vector) {
        // The job's lease ends in a later transaction, so a crash that loses the row also has it made again.
        database.transaction(sql -> sql.update("""
                set local synchronous_commit = off;
                select pg_advisory_xact_lock('vectors'::regclass::oid::integer, 0);
                insert into vectors (issue_id, position, vector) values (?, ?, ?)
                on conflict (issue_id) do update
                set position = excluded.position, serial = excluded.serial, vector = excluded.vector
                where vectors.position <= excluded.position""", issueId, position, vector));
    }

    /** Whether the issue has a vector that was made from it at or after this position. */
    public boolean covers(long issueId, long position) {
        return database.with(sql -> sql.number(
                        "select count(*) from vectors where issue_id = ? and position >= ?", issueId, position))
                > 0;
    }

    public long lastSerial() {
        return database.with(sql -> sql.number("select coalesce(max(serial), 0) from vectors"));
    }

    public void after(long serial, int limit, Visitor visitor) {
        database.with(sql -> {
            sql.each(
                    "select serial, issue_id, vector from vectors where serial > ? order by serial limit ?",
                    row -> visitor.visit(row.getLong(1), row.getLong(2), row.getBytes(3)),
                    serial,
                    limit);
            return serial;
        });
    }
}
