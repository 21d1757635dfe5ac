package dev.precedent.store.state;

import dev.precedent.store.sql.Database;
import java.util.List;

/** Tells a follower of whole issues which of them a stretch of the log touched, and how large they are. */
public final class ChangedIssues {
    /** Loading the row of a post or a fact costs about as much as this many characters. */
    private static final int WEIGHT_OF_A_ROW = 200;

    private final Database database;

    /**
     * One issue, however many events it had.
     *
     * @param since its first position in the stretch
     * @param weight about how many characters the whole issue is worth
     * @param redactedAt the position of its last redaction in the stretch, or 0
     */
    public record Changed(long issueId, long since, long weight, long redactedAt) {}

    public ChangedIssues(Database database) {
        this.database = database;
    }

    /** In the order of their first change. */
    public List<Changed> between(long after, long last) {
        return database.with(sql -> sql.list(
                """
                select issue_id, since,
                       (select text_size from issues where id = changed.issue_id)
                           + ? * ((select max(number) from posts where issue_id = changed.issue_id)
                                  + (select count(*) from facts where issue_id = changed.issue_id)),
                       redacted_at
                from (select issue_id, min(position) as since,
                             coalesce(max(position) filter (where type like 'issue.redacted.%'), 0) as redacted_at
                      from events where position > ? and position <= ? group by issue_id) changed
                order by since""",
                row -> new Changed(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)),
                WEIGHT_OF_A_ROW,
                after,
                last));
    }

    /** The issue with its facts, its opening post and as many of its latest comments as fit into so many bytes. */
    public IssueStore.Extent latest(long issueId, long bytes) {
        long from = database.with(sql -> sql.number("""
                select coalesce(min(number), 1) from (
                    select number, sum(octet_length(strings)) over (order by number desc) - octet_length(strings) as later
                    from (%s where issue_id = ?) thread) sized
                where later < ?""".formatted(StoredPost.SELECT), issueId, bytes));
        return new IssueStore.Extent((int) from, Integer.MAX_VALUE, true);
    }
}
