package dev.precedent.store.kafka;

import dev.precedent.store.job.JobQueue;
import dev.precedent.store.sql.Database;
import java.util.Optional;
import java.util.UUID;

/** Which node sends the log to a topic, and how far the broker has acknowledged it. */
public final class RelayLease {
    private final Database database;
    private final String topic;
    private final String holder = UUID.randomUUID().toString();

    public RelayLease(Database database, String topic) {
        this.database = database;
        this.topic = topic;
    }

    /** Takes or renews the lease, and gives the position to go on after. Empty while another node holds it. */
    public Optional<Long> hold() {
        return database.bookkeeping(
                sql -> sql.first("""
                insert into kafka_relays as r values (?, 0, ?, now() + make_interval(secs => ?))
                on conflict (topic) do update set holder = excluded.holder, leased_until = excluded.leased_until
                    where r.holder = excluded.holder or r.leased_until < now()
                returning position""", row -> row.getLong(1), topic, holder, JobQueue.LEASE.toSeconds()));
    }

    /** What the broker has acknowledged is on the topic, whoever holds the lease by now. */
    public void acknowledged(long position) {
        database.bookkeeping(sql -> sql.update(
                "update kafka_relays set position = greatest(position, ?) where topic = ?", position, topic));
    }

    public void release() {
        database.with(sql -> sql.update(
                "update kafka_relays set leased_until = now(), holder = '' where topic = ? and holder = ?",
                topic,
                holder));
    }

    public long lag() {
        return database.with(sql -> sql.number("""
                select (select coalesce(max(position), 0) from events)
                    - coalesce((select position from kafka_relays where topic = ?), 0)""", topic));
    }
}
