package dev.precedent.store.webhook;

import dev.precedent.store.job.JobQueue;
import dev.precedent.store.sql.Database;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** One node's turn at sending a webhook. Once the lease is lost, or the owner has changed the webhook, it records nothing. */
public final class WebhookLease {
    public static final int DELIVERIES_KEPT = 10_000;

    private final Database database;
    private final String lease;
    private final Webhook webhook;
    private final boolean due;

    /** Where a webhook stands after an attempt, and how long it waits before the next. */
    public record Standing(long position, int failures, Duration pause, Webhook.State state) {}

    private WebhookLease(Database database, String lease, Webhook webhook, boolean due) {
        this.database = database;
        this.lease = lease;
        this.webhook = webhook;
        this.due = due;
    }

    /** Takes the webhooks that have something to send and that no node is sending, those that waited longest first. */
    public static List<WebhookLease> claim(Database database, long head, int limit) {
        var lease = UUID.randomUUID().toString();
        return database.bookkeeping(sql -> sql.list(
                """
                update webhooks set lease = ?, leased_until = now() + make_interval(secs => ?)
                where id = any(array(
                    select id from webhooks w where state = 'active' and leased_until < now()
                        and ((position < ? and due_at <= now())
                            or exists (select from webhook_deliveries where webhook = w.id and outcome = 'queued'))
                    order by leased_until limit ? for no key update skip locked))
                returning *, due_at <= now() as due""",
                row -> new WebhookLease(database, lease, WebhookRows.webhook(row), row.getBoolean("due")),
                lease,
                JobQueue.LEASE.toSeconds(),
                head,
                limit));
    }

    /** As it was when it was claimed. */
    public Webhook webhook() {
        return webhook;
    }

    /** False while it waits to retry an event: then it was claimed for its redeliveries alone. */
    public boolean due() {
        return due;
    }

    public List<Delivery> queued(int limit) {
        return database.with(sql -> sql.list(
                "select * from webhook_deliveries where webhook = ? and outcome = 'queued' order by number limit ?",
                WebhookRows::delivery,
                webhook.id(),
                limit));
    }

    public boolean renew() {
        return set("leased_until = now() + make_interval(secs => ?)", JobQueue.LEASE.toSeconds());
    }

    public void release() {
        set("lease = null, leased_until = now()");
    }

    public void passOver(long position) {
        set(
                "failures = case when position < ? then 0 else failures end, position = greatest(position, ?)",
                position,
                position);
    }

    public void revoke() {
        set("state = ?", Webhook.State.REVOKED.id());
    }

    /** Logs an attempt under the next number. False if the lease is lost. */
    public boolean record(Delivery attempt, Standing next) {
        return database.bookkeeping(sql -> sql.update(
                        """
                with moved as (
                    update webhooks set position = ?, failures = ?, due_at = now() + make_interval(secs => ?), state = ?,
                        deliveries = deliveries + 1
                    where id = ? and lease = ? returning id, deliveries),
                pruned as (delete from webhook_deliveries using moved where webhook = id and number <= deliveries - ?)
                insert into webhook_deliveries select id, deliveries, ?, ?, ?, ?, ?, false from moved""",
                        next.position,
                        next.failures,
                        next.pause.toMillis() / 1000.0,
                        next.state.id(),
                        webhook.id(),
                        lease,
                        DELIVERIES_KEPT,
                        attempt.position(),
                        attempt.at(),
                        attempt.outcome().id(),
                        attempt.status(),
                        attempt.millis()))
                > 0;
    }

    /** Fills in a redelivery that was queued. False if the lease is lost. */
    public boolean complete(Delivery attempt) {
        database.with(sql -> sql.update(
                "update webhook_deliveries set at = ?, outcome = ?, status = ?, millis = ? where webhook = ? and number = ?",
                attempt.at(),
                attempt.outcome().id(),
                attempt.status(),
                attempt.millis(),
                webhook.id(),
                attempt.id()));
        return renew();
    }

    private boolean set(String assignments, Object... values) {
        return database.bookkeeping(sql -> sql.update(
                        "update webhooks set " + assignments + " where id = ? and lease = ?",
                        Stream.concat(Stream.of(values), Stream.of(webhook.id(), lease))
                                .toArray()))
                > 0;
    }
}
