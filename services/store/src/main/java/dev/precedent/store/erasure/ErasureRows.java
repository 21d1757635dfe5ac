package dev.precedent.store.erasure;

import dev.precedent.domain.erasure.Trace;
import dev.precedent.domain.event.Recorded;
import dev.precedent.store.log.EventCodec;
import dev.precedent.store.log.Projections;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoredJson;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rewrites the erasable half of events, and remembers what imports must not bring back. */
public final class ErasureRows {
    private ErasureRows() {}

    /**
     * Something that was erased: in one issue, else in one project, else everywhere.
     *
     * @param post with a post, the whole of that post; its trace is that of one wording
     * @param pseudonym with one, the trace is a person's name, which is replaced where it is an author or assignee
     */
    public record Erased(
            @Nullable Long issueId,
            @Nullable String project,
            @Nullable Integer post,
            @Nullable String pseudonym,
            Trace trace) {}

    public static void insert(Sql sql, Erased erased) {
        var trace = erased.trace;
        sql.update(
                """
                insert into erasures (issue_id, project, post, pseudonym, kind, length, sieve, salt, digest)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                erased.issueId == null ? 0 : erased.issueId,
                erased.project,
                erased.post,
                erased.pseudonym,
                trace.kind().name(),
                trace.length(),
                trace.sieve(),
                trace.salt(),
                trace.digest());
    }

    /** Those of these issues and those of no single issue, oldest first. */
    public static List<Erased> affecting(Sql sql, Collection<Long> issueIds) {
        return sql.list(
                "select *, nullif(issue_id, 0) as issue from erasures where issue_id = any(?::bigint[] || 0::bigint) order by id",
                row -> new Erased(
                        row.getObject("issue", Long.class),
                        row.getString("project"),
                        row.getObject("post", Integer.class),
                        row.getString("pseudonym"),
                        new Trace(
                                Trace.Kind.valueOf(row.getString("kind")),
                                row.getInt("length"),
                                row.getInt("sieve"),
                                row.getString("salt"),
                                row.getString("digest"))),
                (Object) Sql.ids(issueIds));
    }

    /** The event must have kept its structure. */
    public static void reword(Sql sql, Recorded event) {
        sql.update(
                "update texts set author = ?, strings = ? where position = ?",
                event.author().name(),
                StoredJson.write(EventCodec.encode(event.event()).strings()),
                event.position());
    }

    /** Brings everything that was made from an issue's texts in line with them. The caller holds the log's lock. */
    public static void propagate(Sql sql, long issueId) {
        Projections.reproject(sql, issueId);
        sql.update("""
                update receipts set request_digest = ''
                where after_position < last_position and last_position in (select position from events where issue_id = ?);
                delete from vectors where issue_id = ?""", issueId, issueId);
    }

    /** Revokes and renames the tokens of this name, and ends its sessions. */
    public static void retireTokens(Sql sql, String name, String pseudonym, Instant now) {
        sql.update("""
                update tokens set name = ?, revoked_at = coalesce(revoked_at, ?) where lower(name) = lower(?);
                delete from sessions where lower(identity::json ->> 'name') = lower(?);
                update log_meta set access_version = access_version + 1""", pseudonym, now, name, name);
    }
}
