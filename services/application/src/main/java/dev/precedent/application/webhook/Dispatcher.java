package dev.precedent.application.webhook;

import dev.precedent.application.Precedent;
import dev.precedent.application.background.Outages;
import dev.precedent.application.background.Worker;
import dev.precedent.store.job.JobQueue;
import dev.precedent.store.webhook.WebhookLease;
import dev.precedent.store.webhook.WebhookRows;
import java.lang.System.Logger.Level;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** Leases the webhooks that have something to send, and gives each a thread of its own, so that a slow one holds up no other. */
public final class Dispatcher implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Dispatcher.class.getName());
    private static final Duration INTERVAL = Duration.ofMillis(100);
    private static final int CLAIMED_AT_ONCE = 20;
    private static final int CONNECTIONS = 2;

    private final Precedent precedent;
    private final Courier courier;
    private final Set<WebhookLease> held = ConcurrentHashMap.newKeySet();
    private final Semaphore database = new Semaphore(CONNECTIONS, true);
    private final List<Worker> workers;
    private long accessVersion = -1;
    private boolean anyWebhooks;
    private long seen;
    private volatile boolean open = true;

    public Dispatcher(Precedent precedent, Courier courier) {
        this.precedent = precedent;
        this.courier = courier;
        workers = List.of(
                Worker.every(INTERVAL, "webhooks", this::dispatch),
                Worker.every(JobQueue.LEASE.dividedBy(4), "webhook-leases", () -> held.forEach(WebhookLease::renew)));
    }

    /** Requests under way are abandoned, and made again once their leases run out. */
    @Override
    public void close() {
        open = false;
        workers.forEach(Worker::stop);
        workers.forEach(Worker::close);
    }

    private void dispatch() throws InterruptedException {
        var core = precedent.core();
        seen = core.watch().awaitBeyond(seen);
        long version = core.watch().mark().accessVersion();
        if (version != accessVersion) {
            anyWebhooks = core.database().with(WebhookRows::any);
            accessVersion = version;
        }
        if (anyWebhooks) {
            for (var lease : WebhookLease.claim(core.database(), seen, CLAIMED_AT_ONCE)) {
                held.add(lease);
                Thread.ofVirtual().name("webhook-" + lease.webhook().id()).start(() -> send(lease));
            }
        }
    }

    /** However many webhooks there are, they take few of the connections that requests need. */
    private void send(WebhookLease lease) {
        database.acquireUninterruptibly();
        try {
            new Round(precedent, this::post, lease, this::awaitTurn).run();
            lease.release();
        } catch (RuntimeException e) {
            if (open && !Outages.passes(e)) {
                LOG.log(Level.WARNING, "Webhook " + lease.webhook().id() + " will be tried again", e);
            }
        } finally {
            database.release();
            held.remove(lease);
        }
    }

    /** Lets other webhooks use the database. False once the node is stopping. */
    private boolean awaitTurn() {
        database.release();
        database.acquireUninterruptibly();
        return open;
    }

    private Courier.Answer post(URI url, Map<String, String> headers, String body) {
        database.release();
        try {
            return courier.post(url, headers, body);
        } finally {
            database.acquireUninterruptibly();
        }
    }
}
