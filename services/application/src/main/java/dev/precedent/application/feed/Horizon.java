package dev.precedent.application.feed;

import dev.precedent.application.Core;
import dev.precedent.application.reading.Readings;
import dev.precedent.application.search.Indexer;
import dev.precedent.store.job.JobQueue;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The position up to which events are read, and what was read from them is indexed. A query is asked about an event only
 * then, or a new issue would not match by the facts in its text.
 */
final class Horizon {
    private final Core core;
    private final Indexer indexer;
    private final ReentrantLock lock = new ReentrantLock();
    private long reached;
    private long read;
    private long headWhenRead;

    Horizon(Core core, Indexer indexer) {
        this.core = core;
        this.indexer = indexer;
    }

    /** It does not wait for the index, or hurry it. */
    long position() {
        lock.lock();
        try {
            if (advance() && reached < core.watch().head()) {
                long through = JobQueue.doneThrough(core.database(), Readings.JOB);
                headWhenRead = core.watch().sync().position();
                read = through;
                advance();
            }
            return reached;
        } finally {
            lock.unlock();
        }
    }

    private boolean advance() {
        boolean indexed = core.watch().head() - indexer.lag() >= headWhenRead;
        if (indexed) {
            reached = read;
        }
        return indexed;
    }
}
