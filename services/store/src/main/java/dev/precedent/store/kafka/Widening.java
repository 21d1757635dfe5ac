package dev.precedent.store.kafka;

import dev.precedent.store.access.AccessRows;
import dev.precedent.store.sql.Sql;
import java.util.HashMap;
import java.util.Map;

/** What a project publishes to Kafka beyond the default, which is the structure of a public project's events. */
public record Widening(boolean evenIfPrivate, boolean withText) {
    public static final Widening NONE = new Widening(false, false);

    public static Map<String, Widening> byProject(Sql sql) {
        var widenings = new HashMap<String, Widening>();
        sql.each(
                "select project, even_if_private, with_text from kafka_widenings order by project",
                row -> widenings.put(row.getString(1), new Widening(row.getBoolean(2), row.getBoolean(3))));
        return widenings;
    }

    /** It is a change of access, and raises that version. */
    public int store(Sql sql, String project) {
        return sql.update("""
                insert into kafka_widenings values (?, ?, ?)
                on conflict (project) do update set even_if_private = excluded.even_if_private, with_text = excluded.with_text""" + AccessRows.RAISE_VERSION, project, evenIfPrivate, withText);
    }
}
