package dev.precedent.application.search;

import dev.precedent.application.Core;
import dev.precedent.application.background.Worker;
import dev.precedent.application.issue.IssueViews;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.search.index.IssueIndex;
import dev.precedent.search.index.Rendering;
import dev.precedent.store.log.LogWatch;
import dev.precedent.store.sql.StoreException;
import dev.precedent.store.state.ChangedIssues;
import dev.precedent.store.state.IssueStore;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Keeps one opened index up with the log. Ordinary issues are indexed in batches. Large ones have a thread of their own,
 * and so does waiting for the disk.
 */
final class IndexFollower implements Closeable {
    private static final System.Logger LOG = System.getLogger(IndexFollower.class.getName());
    private static final int BATCH = 1_000;
    private static final long LARGE_WEIGHT = 256 << 10;

    /** Of a longer thread, the opening post and the latest comments are indexed. */
    private static final long MOST_COMMENT_BYTES = 12 << 20;

    /** Each refresh makes a segment, so nothing is hurried that nobody waits for. */
    private static final Duration LINGER = Duration.ofMillis(250);

    private static final Duration GLANCE = Duration.ofMillis(100);
    private static final Duration REFRESH_IN_BACKLOG = Duration.ofSeconds(2);
    private static final Duration COMMIT_INTERVAL = Duration.ofSeconds(5);

    private final Core core;
    private final ChangedIssues changes;
    private final IssueIndex index;
    private final LogWatch.Mark opened;
    private final IndexProgress progress;
    private final List<Worker> workers;
    private volatile boolean broken;
    private volatile boolean suspected;
    private long refreshedAt = System.nanoTime();
    private long committedAt = System.nanoTime();

    private IndexFollower(Core core, IssueIndex index, LogWatch.Mark opened) {
        this.core = core;
        this.index = index;
        this.opened = opened;
        changes = new ChangedIssues(core.database());
        progress = new IndexProgress(index.position());
        index.paceMerges(() -> core.ledger().rush().giveWay(() -> progress.awaited() || progress.purgeDue() > 0));
        workers = List.of(
                Worker.start("index", guarded(this::indexSmall)),
                Worker.start("index-large", guarded(this::indexLarge)),
                Worker.every(GLANCE, "index-files", guarded(this::tendFiles)));
    }

    static IndexFollower start(Core core, Path folder, String catalog) throws IOException {
        var mark = core.watch().sync();
        var recipe = "catalog " + catalog + ", state " + mark.stateVersion() + ", view " + IssueViews.shape();
        var index = IssueIndex.open(folder, core.vocabulary(), mark.epoch(), recipe);
        if (index.position() > mark.position()) {
            LOG.log(System.Logger.Level.WARNING, "Rebuilding the search index: it is ahead of the log");
            index.close();
            IssueIndex.erase(folder);
            return start(core, folder, catalog);
        }
        return new IndexFollower(core, index, mark);
    }

    IssueIndex index() {
        return index;
    }

    IndexProgress progress() {
        return progress;
    }

    /** Whether it has covered the log as it stood when the index was opened. */
    boolean built() {
        return progress.visible() >= opened.position();
    }

    /** Whether the index must be opened again, which checks it and rebuilds it if need be. */
    boolean spent() {
        return broken || !sameHistory(core.watch().mark());
    }

    /** Empty unless the index keeps one, and the issue has not changed since, as of the last sync. */
    Optional<Rendering> rendering(IssueKey key) {
        // Read before the searcher is taken, which therefore shows at least this much.
        long visible = progress.visible();
        return index.read(searcher -> searcher.rendering(key, id -> core.watch().untouchedAfter(visible, id)));
    }

    /** Has the files' checksums verified soon. */
    void suspect() {
        suspected = true;
    }

    @Override
    public void close() throws IOException {
        workers.forEach(Worker::stop);
        workers.forEach(Worker::close);
        try (index) {
            if (!broken) {
                commit();
            }
        }
    }

    private boolean sameHistory(LogWatch.Mark mark) {
        return mark.epoch().equals(opened.epoch()) && mark.stateVersion() == opened.stateVersion();
    }

    private void indexSmall() throws IOException, InterruptedException {
        if (!progress.smallWaiting()) {
            if (core.watch().awaitBeyond(progress.scanned()) <= progress.scanned()) {
                // Searches move on to segments that were merged meanwhile.
                refreshSmall();
                return;
            }
            progress.linger(LINGER);
        }
        var mark = core.watch().sync();
        if (!sameHistory(mark) || mark.position() < progress.scanned()) {
            throw new IOException("the log has been replaced");
        }
        if (mark.position() > progress.scanned()) {
            progress.add(changes.between(progress.scanned(), mark.position()), mark.position(), LARGE_WEIGHT);
        }
        var batch = progress.nextSmall(BATCH);
        core.store().forEach(batch, IssueStore.Extent.WHOLE, issue -> {
            core.ledger().rush().giveWay(progress::awaited);
            index.put(issue, core.views()::forEveryReader);
        });
        progress.putSmall(batch);
        if (!progress.smallWaiting() || progress.refreshWanted() || passed(REFRESH_IN_BACKLOG, refreshedAt)) {
            refreshSmall();
        }
    }

    private void refreshSmall() throws IOException {
        index.refresh();
        progress.refreshedSmall();
        refreshedAt = System.nanoTime();
    }

    private void indexLarge() throws IOException, InterruptedException {
        var id = progress.nextLarge(GLANCE).orElse(null);
        if (id != null) {
            long started = System.nanoTime();
            core.store().forEach(List.of(id), changes.latest(id, MOST_COMMENT_BYTES), index::putLarge);
            index.refresh();
            progress.refreshedLarge(id, System.nanoTime() - started);
        }
    }

    private void tendFiles() throws IOException, InterruptedException {
        long redaction = progress.purgeDue();
        if (redaction > 0) {
            index.purge();
            progress.purged(redaction);
        }
        if (passed(COMMIT_INTERVAL, committedAt)) {
            if (suspected) {
                suspected = false;
                index.verify();
            }
            commit();
        }
    }

    /** A commit stops short of a redaction that is not purged yet, so that a crash does not forget it. */
    private void commit() throws IOException {
        long position = progress.clean();
        if (position > index.position() || index.uncommitted()) {
            index.commit(position);
        }
        committedAt = System.nanoTime();
    }

    /** After the database's faults a step is just tried again. After any other, nothing in memory is trusted. */
    private Worker.Step guarded(Worker.Step step) {
        return () -> {
            try {
                step.run();
            } catch (StoreException outage) {
                throw outage;
            } catch (IOException | RuntimeException | VirtualMachineError failure) {
                broken = true;
                throw failure;
            }
        };
    }

    private static boolean passed(Duration interval, long since) {
        return System.nanoTime() - since >= interval.toNanos();
    }
}
