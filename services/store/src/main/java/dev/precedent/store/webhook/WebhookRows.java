package dev.precedent.store.webhook;

import dev.precedent.domain.Named;
import dev.precedent.store.access.AccessRows;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Webhooks and their delivery logs, as their owners see and change them. */
public final class WebhookRows {
    private WebhookRows() {}

    /** Raises the access version, by which a node with no webhooks to send learns that there is one. */
    public static void insert(Sql sql, Webhook hook) {
        sql.update(
                "insert into webhooks (id, owner, url, secret, filter, created_at, state, position) values (?, ?, ?, ?, ?, ?, ?, ?)"
                        + AccessRows.RAISE_VERSION,
                hook.id(),
                hook.owner(),
                hook.url(),
                hook.secret(),
                StoredJson.write(hook.filter()),
                hook.createdAt(),
                hook.state().id(),
                hook.position());
    }

    public static Optional<Webhook> find(Sql sql, String id) {
        return sql.first("select * from webhooks where id = ?", WebhookRows::webhook, id);
    }

    /** Without an owner, everybody's. */
    public static List<Webhook> list(Sql sql, @Nullable String owner, String afterId, int limit) {
        return sql.list(
                "select * from webhooks where id > ? and owner = coalesce(?, owner) order by id limit ?",
                WebhookRows::webhook,
                afterId,
                owner,
                limit);
    }

    public static boolean any(Sql sql) {
        return !list(sql, null, "", 1).isEmpty();
    }

    /** Null leaves a value as it is. It ends a wait for the next retry, and takes the webhook from the node that is sending. */
    public static int change(
            Sql sql, String id, @Nullable String url, Webhook.@Nullable State state, @Nullable Long position) {
        return sql.update("""
                update webhooks set url = coalesce(?, url), state = coalesce(?, state), position = coalesce(?, position),
                    failures = 0, due_at = now(), lease = null, leased_until = '-infinity'
                where id = ?""", url, state == null ? null : state.id(), position, id);
    }

    public static int delete(Sql sql, String id) {
        return sql.update(
                "delete from webhooks where id = ?; delete from webhook_deliveries where webhook = ?"
                        + AccessRows.RAISE_VERSION,
                id,
                id);
    }

    /** Newest first. */
    public static List<Delivery> deliveries(Sql sql, String id, long last, int limit) {
        return sql.list(
                "select * from webhook_deliveries where webhook = ? and number <= ? order by number desc limit ?",
                WebhookRows::delivery,
                id,
                last,
                limit);
    }

    public static Optional<Delivery> queueRedelivery(Sql sql, String id, long position) {
        return sql.first("""
                with counted as (update webhooks set deliveries = deliveries + 1 where id = ? returning id, deliveries)
                insert into webhook_deliveries select id, deliveries, ?, now(), 'queued', null, 0, true from counted
                returning *""", WebhookRows::delivery, id, position);
    }

    static Webhook webhook(ResultSet row) throws SQLException {
        return new Webhook(
                row.getString("id"),
                row.getString("owner"),
                row.getString("url"),
                row.getString("secret"),
                StoredJson.read(row.getBytes("filter"), Webhook.Filter.class),
                Sql.instant(row, "created_at"),
                Named.parse(Webhook.State.class, row.getString("state")).orElseThrow(),
                row.getLong("position"),
                row.getInt("failures"),
                Sql.instant(row, "due_at"));
    }

    static Delivery delivery(ResultSet row) throws SQLException {
        return new Delivery(
                row.getLong("number"),
                row.getLong("position"),
                Sql.instant(row, "at"),
                Named.parse(Delivery.Outcome.class, row.getString("outcome")).orElseThrow(),
                row.getObject("status", Integer.class),
                row.getInt("millis"),
                row.getBoolean("redelivery"));
    }
}
