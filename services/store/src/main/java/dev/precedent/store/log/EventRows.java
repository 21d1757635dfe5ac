package dev.precedent.store.log;

import static dev.precedent.store.sql.BulkInsert.row;

import dev.precedent.domain.event.EventType;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.store.sql.BulkInsert;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** Events as rows of the tables {@code events} and {@code texts}. */
final class EventRows {
    static final String SELECT = "select e.*, t.author, t.strings from events e join texts t using (position) ";

    private EventRows() {}

    static Recorded read(ResultSet row) throws SQLException {
        var strings = List.of(StoredJson.read(row.getBytes("strings"), String[].class));
        return new Recorded(
                row.getLong("position"),
                row.getLong("issue_id"),
                new IssueKey(row.getString("project"), row.getInt("number")),
                EventCodec.decode(
                        EventType.named(row.getString("type")), new EventCodec.Encoded(row.getString("data"), strings)),
                new Author(row.getString("author"), row.getBoolean("maintainer")),
                Sql.instant(row, "recorded_at"),
                Sql.optionalInstant(row, "occurred_at"));
    }

    static List<Recorded> between(Sql sql, long after, long last) {
        return sql.list(
                SELECT + "where position > ? and position <= ? order by position", EventRows::read, after, last);
    }

    static void insert(BulkInsert insert, List<Recorded> events) {
        var encoded = events.stream()
                .map(e -> Map.entry(e, EventCodec.encode(e.event())))
                .toList();
        insert.add("""
                insert into events (position, issue_id, project, number, type, maintainer, recorded_at, occurred_at, data)
                select * from unnest(?::bigint[], ?::bigint[], ?::text[], ?::integer[], ?::text[], ?::boolean[],
                                     ?::timestamptz[], ?::timestamptz[], ?::text[])""", encoded, entry -> {
            var e = entry.getKey();
            return row(
                    e.position(),
                    e.issueId(),
                    e.issue().project(),
                    e.issue().number(),
                    EventType.of(e.event()).id(),
                    e.author().maintainer(),
                    e.recordedAt(),
                    e.occurredAt(),
                    entry.getValue().data());
        });
        insert.add(
                "insert into texts (position, author, strings) select * from unnest(?::bigint[], ?::text[], ?::text[])",
                encoded,
                entry -> row(
                        entry.getKey().position(),
                        entry.getKey().author().name(),
                        StoredJson.write(entry.getValue().strings())));
    }
}
