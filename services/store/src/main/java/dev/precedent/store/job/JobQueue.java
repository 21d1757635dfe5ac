package dev.precedent.store.job;

import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;

/**
 * One kind of background work, shared by all nodes. A worker leases the next stretch of the log; a stretch whose lease
 * runs out is handed out again, so the work must be safe to repeat.
 */
public final class JobQueue {
    public static final Duration LEASE = Duration.ofSeconds(10);

    private final Database database;
    private final String job;
    private final String version;
    private final int stretch;

    /** The events after one position, up to and including another. */
    public record Lease(long after, long last) {}

    /** With another version than last time, the whole log is queued again, behind new events. */
    public JobQueue(Database database, String job, String version, int stretch) {
        this.database = database;
        this.job = job;
        this.version = version;
        this.stretch = stretch;
        database.transaction(sql -> {
            sql.update("insert into job_cursors values (?, ?, 0) on conflict do nothing", job, version);
            return sql.update(
                                    "update job_cursors set version = ? where job = ? and version <> ?",
                                    version,
                                    job,
                                    version)
                            == 0
                    ? 0
                    : sql.update("""
                            delete from job_leases where job = ?;
                            insert into job_leases
                            select job, after, least(after + ?, claimed_through), true, '-infinity'
                            from job_cursors, generate_series(0, claimed_through - 1, ?) after where job = ?""", job, stretch, stretch, job);
        });
    }

    public Optional<Lease> claim() {
        return database.bookkeeping(
                sql -> reclaim(sql, false).or(() -> claimNew(sql)).or(() -> reclaim(sql, true)));
    }

    public void renew(Lease lease) {
        database.with(sql -> sql.update(
                "update job_leases set leased_until = now() + make_interval(secs => ?) where job = ? and after_position = ?",
                LEASE.toSeconds(),
                job,
                lease.after));
    }

    public void finish(Lease lease) {
        database.bookkeeping(sql -> sql.update(
                "delete from job_leases where job = ? and after_position = ? and last_position = ?",
                job,
                lease.after,
                lease.last));
    }

    /** How many events, on all nodes, this job has still to go over. */
    public long lag() {
        return database.with(sql -> sql.number("""
                select (select coalesce(max(position), 0) from events) - claimed_through
                     + (select coalesce(sum(last_position - after_position), 0) from job_leases l where l.job = c.job)
                from job_cursors c where job = ?""", job));
    }

    /** The position up to which a job has gone over every event once. */
    public static long doneThrough(Database database, String job) {
        return database.with(sql -> sql.number("""
                select least(claimed_through, (select min(after_position) from job_leases l where l.job = c.job and not revisit))
                from job_cursors c where job = ?""", job));
    }

    private Optional<Lease> reclaim(Sql sql, boolean revisit) {
        return sql.first("""
                update job_leases set leased_until = now() + make_interval(secs => ?)
                where (job, after_position) = (
                    select job, after_position from job_leases where job = ? and revisit = ? and leased_until < now()
                      and (not revisit or ? = (select version from job_cursors c where c.job = job_leases.job))
                    order by after_position limit 1 for update skip locked)
                returning after_position, last_position""", JobQueue::lease, LEASE.toSeconds(), job, revisit, version);
    }

    private Optional<Lease> claimNew(Sql sql) {
        return sql.first("""
                with next as (
                    select job, claimed_through as after, least(claimed_through + ?, (select coalesce(max(position), 0) from events)) as last
                    from job_cursors where job = ? and claimed_through < (select max(position) from events) for update),
                moved as (update job_cursors c set claimed_through = last from next where c.job = next.job)
                insert into job_leases select job, after, last, false, now() + make_interval(secs => ?) from next
                returning after_position, last_position""", JobQueue::lease, stretch, job, LEASE.toSeconds());
    }

    private static Lease lease(ResultSet row) throws SQLException {
        return new Lease(row.getLong(1), row.getLong(2));
    }
}
