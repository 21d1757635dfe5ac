package dev.precedent.application.match;

import dev.precedent.application.Core;
import dev.precedent.application.background.Backlog;
import dev.precedent.application.background.LeasedJob;
import dev.precedent.application.background.SpareTime;
import dev.precedent.application.background.Worker;
import dev.precedent.domain.event.EventType;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.search.embedding.Embedder;
import dev.precedent.search.embedding.Embedding;
import dev.precedent.search.embedding.Vectors;
import dev.precedent.search.match.Report;
import dev.precedent.store.log.EventLog;
import dev.precedent.store.log.LogWatch;
import dev.precedent.store.match.VectorRows;
import dev.precedent.store.state.IssueStore;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Embeds issues in spare time, once across all nodes, and brings every node's results into this one's memory. */
public final class Embeddings implements Backlog, AutoCloseable {
    /** Raise it when the model or what it reads changes, and empty the table in a migration. */
    private static final String VERSION = "1";

    private static final int STRETCH = 200;
    private static final int THREADS = Math.clamp(Runtime.getRuntime().availableProcessors() / 2, 2, 4);
    private static final int PAGE = 5_000;
    private static final Duration POLL = Duration.ofMillis(250);
    private static final IssueStore.Extent OPENING_POST = new IssueStore.Extent(1, 0, false);

    private final Core core;
    private final Embedder embedder;
    private final VectorRows rows;
    private final Vectors vectors = new Vectors();
    private final List<Object> turns = Stream.generate(Object::new).limit(61).toList();
    private final SpareTime spareTime;
    private final @Nullable LeasedJob job;
    private final Worker follower;
    private LogWatch.Mark loadedUnder;
    private volatile long loaded;

    public Embeddings(Core core, Embedder embedder, SpareTime spareTime) {
        this.spareTime = spareTime;
        this.core = core;
        this.embedder = embedder;
        rows = new VectorRows(core.database());
        loadedUnder = core.watch().mark();
        job = off()
                ? null
                : new LeasedJob(
                        core, new LeasedJob.Plan("embedding", VERSION, STRETCH, THREADS, false, this::embedAll));
        follower = Worker.every(POLL, "vectors", this::follow);
    }

    @Override
    public String name() {
        return "embedding";
    }

    @Override
    public long lag() {
        return job == null || off() ? 0 : job.lag() + Math.max(0, rows.lastSerial() - loaded);
    }

    @Override
    public boolean holdsUpSearch() {
        return false;
    }

    @Override
    public void close() {
        follower.close();
        if (job != null) {
            job.close();
        }
    }

    Embedder embedder() {
        return embedder;
    }

    Vectors vectors() {
        return vectors;
    }

    /** The stored embedding or, while that trails, a fresh one. */
    Optional<Embedding> of(Issue issue) {
        return Optional.ofNullable(vectors.at(vectors.slot(issue.head().id())))
                .or(() -> embedder.embed(Report.of(issue).gist()));
    }

    /** Embeds and stores the issue ahead of its turn, if it has no embedding yet. */
    void hurry(Issue issue) {
        long id = issue.head().id();
        if (!off()) {
            unlessCovered(id, id, () -> store(issue));
        }
        load();
    }

    private boolean off() {
        return embedder.offBecause().isPresent();
    }

    private void embedAll(List<EventLog.Entry> entries) {
        var changedAt = new HashMap<Long, Long>();
        for (var entry : entries) {
            if ((entry.type().changesText() && entry.post() == 0) || entry.type() == EventType.ISSUE_REDACTED) {
                changedAt.put(entry.issueId(), entry.position());
            }
        }
        changedAt.forEach((id, position) -> {
            spareTime.await();
            unlessCovered(id, position, () -> core.store().forEach(List.of(id), OPENING_POST, this::store));
            if (off()) {
                throw new CancellationException("Embedding is left to other nodes");
            }
        });
    }

    /** Suggestions follow the same issues in step with the job. Whichever comes second waits, and finds the work done. */
    private void unlessCovered(long id, long position, Runnable embed) {
        synchronized (turns.get(Math.floorMod(id, turns.size()))) {
            if (!rows.covers(id, position)) {
                embed.run();
            }
        }
    }

    private void store(Issue issue) {
        embedder.embed(Report.of(issue).gist())
                .ifPresent(embedding ->
                        rows.put(issue.head().id(), issue.head().progress().position(), embedding.bytes()));
    }

    private void follow() {
        if (!off()) {
            load();
        } else if (job != null) {
            job.close();
        }
    }

    private synchronized void load() {
        var mark = core.watch().mark();
        if (!mark.epoch().equals(loadedUnder.epoch()) || mark.stateVersion() != loadedUnder.stateVersion()) {
            vectors.clear();
            loaded = 0;
            loadedUnder = mark;
        }
        long before;
        do {
            before = loaded;
            rows.after(before, PAGE, (serial, issue, vector) -> {
                vectors.put(issue, new Embedding(vector));
                loaded = serial;
            });
        } while (loaded - before >= PAGE);
    }
}
