package dev.precedent.store.state;

import static dev.precedent.store.sql.BulkInsert.row;

import dev.precedent.domain.issue.IssueState;
import dev.precedent.store.sql.BulkInsert;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoredJson;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes issue state to the tables {@code issues}, {@code posts} and {@code facts}. */
public final class StateRows {
    private StateRows() {}

    public static void write(BulkInsert insert, Collection<IssueState> opened, Collection<IssueState> changed) {
        var all = Stream.concat(opened.stream(), changed.stream()).toList();
        insert.add("""
                insert into issues (id, project, number, ref, text_size, head)
                select * from unnest(?::bigint[], ?::text[], ?::integer[], ?::text[], ?::bigint[], ?::text[])""", opened, StateRows::issueRow);
        insert.add(
                """
                update issues set text_size = new.text_size, head = new.head
                from unnest(?::bigint[], ?::bigint[], ?::text[]) as new (id, text_size, head) where issues.id = new.id""",
                changed,
                issue -> row(issue.head().id(), issue.head().progress().textSize(), StoredJson.write(issue.head())));
        insert.add("""
                insert into posts (issue_id, number, text_position, post)
                select * from unnest(?::bigint[], ?::integer[], ?::bigint[], ?::text[])
                on conflict (issue_id, number) do update set text_position = excluded.text_position, post = excluded.post""", all.stream().flatMap(StateRows::postRows).toList(), values -> values);
        insert.add("""
                insert into facts (issue_id, post, id, lookup, fact)
                select * from unnest(?::bigint[], ?::integer[], ?::bigint[], ?::text[], ?::text[])
                on conflict (issue_id, post, id) do update set lookup = excluded.lookup, fact = excluded.fact""", all.stream().flatMap(StateRows::factRows).toList(), values -> values);
    }

    public static void delete(Sql sql, long issueId) {
        sql.update(
                "delete from issues where id = ?; delete from posts where issue_id = ?; delete from facts where issue_id = ?",
                issueId,
                issueId,
                issueId);
    }

    /** The rows that a replayed issue should have, in the form of {@link #stored}. */
    public static Set<String> expected(IssueState replayed) {
        return Stream.of(Stream.of(issueRow(replayed)), postRows(replayed), factRows(replayed))
                .flatMap(rows -> rows)
                .map(values -> values.stream()
                        .filter(Objects::nonNull)
                        .map(String::valueOf)
                        .collect(Collectors.joining("|")))
                .collect(Collectors.toSet());
    }

    public static Set<String> stored(Sql sql, long issueId) {
        return Set.copyOf(sql.list("""
                select concat_ws('|', id, project, number, ref, text_size, head) from issues where id = ?
                union all select concat_ws('|', issue_id, number, text_position, post) from posts where issue_id = ?
                union all select concat_ws('|', issue_id, post, id, lookup, fact) from facts where issue_id = ?""", row -> row.getString(1), issueId, issueId, issueId));
    }

    private static List<@Nullable Object> issueRow(IssueState issue) {
        var head = issue.head();
        return row(
                head.id(),
                head.key().project(),
                head.key().number(),
                head.ref(),
                head.progress().textSize(),
                StoredJson.write(head));
    }

    private static Stream<List<@Nullable Object>> postRows(IssueState issue) {
        return issue.changedPosts().stream()
                .map(post -> row(
                        issue.head().id(), post.number(), post.textPosition(), StoredJson.write(StoredPost.of(post))));
    }

    private static Stream<List<@Nullable Object>> factRows(IssueState issue) {
        var head = issue.head();
        return issue.changedFacts().stream()
                .map(fact -> row(
                        head.id(),
                        fact.post(),
                        fact.id(),
                        Lookups.of(head.key().project(), fact),
                        StoredJson.write(fact)));
    }
}
