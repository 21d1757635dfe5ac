package dev.precedent.store.log;

import dev.precedent.domain.event.EventType;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the log. Positions have no gaps and commit in order, so "after the last one seen" misses nothing. */
public final class EventLog {
    /** A page ends with the event that passes this size. */
    private static final int PAGE_BYTES = 8 << 20;

    private final Database database;

    /**
     * A stretch of the log.
     *
     * @param through where to resume: it passes over events that the filter left out
     */
    public record Page(List<Recorded> events, long through) {}

    /**
     * An event without its content.
     *
     * @param post the post that it added or changed, else 0
     * @param lastPost higher only for a redaction, which may have changed every post
     */
    public record Entry(long position, long issueId, EventType type, int post, int lastPost, boolean imported) {}

    public EventLog(Database database) {
        this.database = database;
    }

    /** Events after one position and up to another, which must be committed already. */
    public Page read(long after, long last, int limit) {
        return page("true", after, last, limit);
    }

    public Page readProjects(Set<String> projects, long after, long last, int limit) {
        return page("project = any(?)", after, last, limit, (Object) projects.toArray(String[]::new));
    }

    public Page readIssue(long issueId, long after, long last, int limit) {
        return page("issue_id = ?", after, last, limit, issueId);
    }

    /** For followers that only need to know what changed. */
    public List<Entry> entries(long after, long last) {
        return database.with(sql -> sql.list(
                """
                select position, issue_id, type, case when type like 'comment.%' then (data::json ->> 'post')::integer else 0 end,
                    case when type like 'issue.redacted.%' then (data::json ->> 'lastPost')::integer else 0 end,
                       occurred_at is not null
                from events where position > ? and position <= ? order by position""",
                row -> new Entry(
                        row.getLong(1),
                        row.getLong(2),
                        EventType.named(row.getString(3)),
                        row.getInt(4),
                        Math.max(row.getInt(4), row.getInt(5)),
                        row.getBoolean(6)),
                after,
                last));
    }

    /** The issue as its events up to a position leave it; empty if it was opened later. */
    public Optional<IssueState> replay(long issueId, long last) {
        return database.withText(sql -> replay(sql, issueId, last));
    }

    static Optional<IssueState> replay(Sql sql, long issueId, long last) {
        var replayed = new ArrayList<IssueState>(1);
        forEach(sql, issueId, last, event -> {
            if (replayed.isEmpty()) {
                replayed.add(IssueState.opened(event));
            } else {
                replayed.getFirst().evolve(event);
            }
        });
        return replayed.stream().findFirst();
    }

    /** Goes over one issue's events inside a transaction, a page at a time. */
    public static void forEach(Sql sql, long issueId, Consumer<Recorded> visitor) {
        forEach(sql, issueId, Long.MAX_VALUE, visitor);
    }

    private static void forEach(Sql sql, long issueId, long last, Consumer<Recorded> visitor) {
        for (long after = 0; after < last; ) {
            var page = page(sql, "issue_id = ?", after, last, 2_000, issueId);
            page.events.forEach(visitor);
            after = page.through;
        }
    }

    private Page page(String filter, long after, long last, int limit, Object... values) {
        return after >= last
                ? new Page(List.of(), after)
                : database.withText(sql -> page(sql, filter, after, last, limit, values));
    }

    private static Page page(Sql sql, String filter, long after, long last, int limit, Object... values) {
        var events = new ArrayList<Recorded>();
        var more = new AtomicBoolean();
        sql.each(
                """
                select * from (
                    select *, sum(octet_length(strings)) over (order by position) - octet_length(strings) as bytes_before, count(*) over () as found
                    from (%s where position > ? and position <= ? and %s order by position limit ?) limited) sized
                where bytes_before < %d order by position""".formatted(EventRows.SELECT, filter, PAGE_BYTES),
                row -> {
                    events.add(EventRows.read(row));
                    more.set(row.getInt("found") == limit || row.getInt("found") > events.size());
                },
                Stream.of(Stream.of(after, last), Stream.of(values), Stream.of(limit))
                        .flatMap(part -> part)
                        .toArray());
        return new Page(events, more.get() ? events.getLast().position() : last);
    }
}
