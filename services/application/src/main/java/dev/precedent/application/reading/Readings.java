package dev.precedent.application.reading;

import dev.precedent.application.Core;
import dev.precedent.application.background.LeasedJob;
import dev.precedent.domain.command.Reading;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.reader.ThreadReader;
import dev.precedent.store.log.Change;
import dev.precedent.store.log.EventLog;
import dev.precedent.store.log.Ledger;
import dev.precedent.store.log.Transaction;
import dev.precedent.store.log.Written;
import dev.precedent.store.state.IssueStore;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Reads the pages of threads whose text changed, and appends what differs from the last reading. */
public final class Readings {
    public static final String JOB = "reading";

    private static final System.Logger LOG = System.getLogger(Readings.class.getName());
    private static final int STRETCH = 1_000;
    /** With a second thread, one huge log does not hold up other issues. */
    private static final int THREADS = 2;

    private static final int READINGS_PER_CHANGE = 50;
    private static final int CHARS_PER_CHANGE = 256 << 10;
    private static final int ATTEMPTS = 100;
    private static final int REST_FACTOR = 8;
    private static final long LONGEST_REST = Duration.ofMillis(250).toNanos();

    private final IssueStore store;
    private final Ledger ledger;
    private final ThreadReader reader;

    private Readings(Core core) {
        store = core.store();
        ledger = core.ledger();
        reader = core.reader();
    }

    public static LeasedJob start(Core core) {
        return new LeasedJob(
                core,
                new LeasedJob.Plan(JOB, core.reader().version(), STRETCH, THREADS, true, new Readings(core)::read));
    }

    private void read(List<EventLog.Entry> entries) {
        var issuesByPage = new TreeMap<Integer, Set<Long>>();
        for (var entry : entries) {
            if (entry.type().changesText()) {
                int last = entry.lastPost() / Reading.PAGE_SIZE;
                for (int page = entry.post() / Reading.PAGE_SIZE; page <= last; page++) {
                    issuesByPage.computeIfAbsent(page, key -> new HashSet<>()).add(entry.issueId());
                }
            }
        }
        issuesByPage.forEach((page, issues) -> {
            Collection<Long> outdated = issues;
            for (int attempt = 0; !outdated.isEmpty(); attempt++) {
                if (attempt == ATTEMPTS) {
                    throw new IllegalStateException("Issues " + outdated + " change faster than they can be read");
                }
                long began = System.nanoTime();
                outdated = readPage(page, outdated);
                if (attempt > 0 && !outdated.isEmpty()) {
                    // Comments keep coming, and reading again at once would only take the processor from them.
                    LockSupport.parkNanos(Math.min(REST_FACTOR * (System.nanoTime() - began), LONGEST_REST));
                }
            }
        });
    }

    /** Returns the issues whose page changed meanwhile. */
    private List<Long> readPage(int page, Collection<Long> issues) {
        var batch = new Batch();
        // The page before gives the context that "that did it" refers to.
        var extent = new IssueStore.Extent((page - 1) * Reading.PAGE_SIZE, (page + 1) * Reading.PAGE_SIZE - 1, false);
        store.forEach(issues, extent, issue -> {
            ledger.rush().giveWay(() -> false);
            long size = issue.head().progress().textSize();
            if (batch.readings.size() == READINGS_PER_CHANGE || batch.chars + size > CHARS_PER_CHANGE) {
                batch.submit();
            }
            readOrSkip(issue, page).ifPresent(batch.readings::add);
            batch.chars += size;
        });
        batch.submit();
        batch.submit();
        return batch.outdated;
    }

    private Optional<Reading> readOrSkip(Issue issue, int page) {
        var posts = issue.posts().stream().filter(post -> !post.deleted()).toList();
        try {
            var findings = reader.read(new Discussion(issue.key().project(), issue.title(), posts));
            return findings.isEmpty() && !issue.head().progress().hasFacts()
                    ? Optional.empty()
                    : Optional.of(new Reading(issue.head(), page, posts, findings));
        } catch (RuntimeException | StackOverflowError e) {
            LOG.log(Level.ERROR, "The reader failed on " + issue.key().label() + ", which keeps the facts it had", e);
            return Optional.empty();
        }
    }

    private static List<Long> record(Transaction transaction, List<Reading> readings) {
        var outdated = new ArrayList<Long>();
        for (var reading : readings) {
            var issue = transaction.issues().get(reading.seen().key());
            if (reading.outdatedFor(issue.head())) {
                outdated.add(issue.head().id());
            } else {
                reading.decide(issue).forEach(draft -> transaction.append(issue, draft));
            }
        }
        return outdated;
    }

    /** Gathers readings while the previous ones commit. */
    private final class Batch {
        private final List<Reading> readings = new ArrayList<>();
        private final List<Long> outdated = new ArrayList<>();
        private CompletableFuture<List<Long>> committing = CompletableFuture.completedFuture(List.of());
        private long chars;

        /** Waits for the previous readings, then sends the gathered ones. */
        void submit() {
            outdated.addAll(Ledger.await(committing));
            var sent = List.copyOf(readings);
            var keys = sent.stream().map(reading -> reading.seen().key()).toList();
            committing = sent.isEmpty()
                    ? CompletableFuture.completedFuture(List.of())
                    : ledger.submit(Change.bulk(keys, 0, transaction -> record(transaction, sent)))
                            .thenApply(Written::result);
            readings.clear();
            chars = 0;
        }
    }
}
