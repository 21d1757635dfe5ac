package dev.precedent.application.background;

import dev.precedent.application.Core;
import dev.precedent.store.job.JobQueue;
import dev.precedent.store.log.EventLog;
import dev.precedent.store.log.LogWatch;
import dev.precedent.store.log.Rush;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Runs one kind of work over the log, once across all nodes. The work must be safe to repeat. */
public final class LeasedJob implements Backlog, AutoCloseable {
    private final Plan plan;
    private final JobQueue queue;
    private final LogWatch watch;
    private final EventLog log;
    private final Rush rush;
    private final Set<JobQueue.Lease> held = ConcurrentHashMap.newKeySet();
    private final List<Worker> workers = new ArrayList<>();

    /**
     * What a job is and does.
     *
     * @param version when it differs from last time, the job goes over the whole log again
     * @param stretch the most events handed over at once
     */
    public record Plan(
            String name,
            String version,
            int stretch,
            int threads,
            boolean holdsUpSearch,
            Consumer<List<EventLog.Entry>> work) {}

    public LeasedJob(Core core, Plan plan) {
        this.plan = plan;
        queue = new JobQueue(core.database(), plan.name, plan.version, plan.stretch);
        watch = core.watch();
        log = core.log();
        rush = core.ledger().rush();
        workers.add(Worker.every(JobQueue.LEASE.dividedBy(4), plan.name + "-leases", () -> held.forEach(queue::renew)));
        for (int i = 0; i < plan.threads; i++) {
            workers.add(Worker.start(plan.name + "-" + i, this::step));
        }
    }

    @Override
    public String name() {
        return plan.name;
    }

    @Override
    public long lag() {
        return queue.lag();
    }

    @Override
    public boolean holdsUpSearch() {
        return plan.holdsUpSearch;
    }

    @Override
    public void close() {
        workers.forEach(Worker::stop);
        workers.forEach(Worker::close);
    }

    private void step() throws InterruptedException {
        // Leasing each commit's few events costs the database as much as writing them.
        rush.giveWay(() -> false);
        long head = watch.head();
        var lease = queue.claim().orElse(null);
        if (lease == null) {
            watch.awaitBeyond(head);
            return;
        }
        held.add(lease);
        try {
            plan.work.accept(log.entries(lease.after(), lease.last()));
            queue.finish(lease);
        } finally {
            held.remove(lease);
        }
    }
}
