package dev.precedent.store.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.store.TestDatabase;
import dev.precedent.store.job.JobQueue;
import dev.precedent.store.sql.Database;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private static final Author AUTHOR = new Author("user1", false);

    private final Database database = TestDatabase.fresh();
    private final LogWatch watch = new LogWatch(database);
    private final Ledger ledger = new Ledger(database, watch, Clock.systemUTC());
    private final EventLog log = new EventLog(database);

    @AfterEach
    void close() {
        ledger.close();
        database.close();
    }

    @Test
    void aWatchVouchesOnlyForWhatItHasSeen() {
        ledger.write(Change.interactive(null, transaction -> open(transaction, "before")));
        var later = new LogWatch(database);
        ledger.write(Change.interactive(null, transaction -> open(transaction, "after")));
        later.sync();

        assertThat(later.untouchedAfter(0, 1)).isFalse();
        assertThat(later.untouchedAfter(1, 1)).isTrue();
        assertThat(later.untouchedAfter(1, 2)).isFalse();
        assertThat(later.untouchedAfter(2, 2)).isTrue();
    }

    @Test
    void oneBadChangeDoesNotFailItsBatch() {
        var gate = new CompletableFuture<String>();
        var held = ledger.submit(Change.interactive(null, transaction -> gate.join()));
        var first = ledger.submit(Change.interactive(null, transaction -> open(transaction, "first")));
        List<Function<Transaction, Object>> faults = List.of(
                transaction -> transaction.issues().get(new IssueKey("p", 99)),
                transaction -> List.of(
                        open(transaction, "half done"), transaction.issues().get(new IssueKey("p", 99))),
                transaction -> transaction.sql().update("select 1 / 0"),
                transaction -> List.of().getFirst());
        var bad = faults.stream()
                .map(fault -> ledger.submit(Change.interactive(null, fault)))
                .toList();
        var second = ledger.submit(Change.interactive(null, transaction -> open(transaction, "second")));
        gate.complete("go");

        assertThat(List.of(
                        held.join().result(),
                        first.join().result().label(),
                        second.join().result().label()))
                .containsExactly("go", "p#1", "p#2");
        assertThat(bad).allMatch(CompletableFuture::isCompletedExceptionally);
        assertThat(log.read(0, watch.sync().position(), 10).events())
                .extracting(Recorded::position)
                .containsExactly(1L, 2L);
    }

    @Test
    void twoWritersShareOneGaplessOrder() {
        try (var other = new Ledger(database, new LogWatch(database), Clock.systemUTC())) {
            var sent = IntStream.range(0, 400)
                    .mapToObj(i -> (i % 2 == 0 ? ledger : other)
                            .submit(Change.bulk(List.of(), 0, transaction -> open(transaction, "t"))))
                    .toList();
            assertThat(sent.stream().map(written -> written.join().result().number()))
                    .containsExactlyInAnyOrderElementsOf(
                            IntStream.rangeClosed(1, 400).boxed().toList());
        }
        assertThat(log.entries(0, 1_000))
                .extracting(EventLog.Entry::position)
                .isEqualTo(LongStream.rangeClosed(1, 400).boxed().toList());
    }

    @Test
    void interactiveChangesOvertakeWaitingBulkWork() {
        var gate = new CompletableFuture<String>();
        var held = ledger.submit(Change.bulk(List.of(), 0, transaction -> gate.join()));
        var bulk = ledger.submit(Change.bulk(List.of(), 0, transaction -> open(transaction, "bulk")));
        var interactive = ledger.submit(Change.interactive(null, transaction -> open(transaction, "interactive")));
        gate.complete("go");

        held.join();
        assertThat(interactive.join().result().number())
                .isLessThan(bulk.join().result().number());
    }

    @Test
    void theWatchNoticesWhichIssueAnotherNodeChanged() {
        var key = ledger.write(Change.interactive(null, transaction -> open(transaction, "one")))
                .result();
        ledger.write(Change.interactive(null, transaction -> open(transaction, "two")));
        var elsewhere = new LogWatch(database);
        var loadedAt = elsewhere.sync();

        ledger.write(Change.interactive(
                null,
                transaction -> transaction.append(
                        transaction.issues().get(key), new Draft(new Event.IssueRetitled("new"), AUTHOR))));
        elsewhere.sync();

        assertThat(List.of(elsewhere.unchangedSince(loadedAt, 1), elsewhere.unchangedSince(loadedAt, 2)))
                .containsExactly(false, true);
    }

    @Test
    void aStretchWhoseWorkerDiedIsHandedOutAgainAndANewVersionRevisitsOldEventsLast() {
        IntStream.range(0, 3)
                .forEach(i -> ledger.write(Change.interactive(null, transaction -> open(transaction, "t"))));
        var queue = new JobQueue(database, "job", "1", 2);
        var abandoned = queue.claim().orElseThrow();
        queue.finish(queue.claim().orElseThrow());
        assertThat(queue.claim()).isEmpty();
        assertThat(queue.lag()).isEqualTo(2);

        database.with(sql -> sql.update("update job_leases set leased_until = now() - interval '1 second'"));
        assertThat(queue.claim()).contains(abandoned);
        queue.finish(abandoned);
        assertThat(queue.lag()).isZero();

        var newer = new JobQueue(database, "job", "2", 2);
        assertThat(queue.claim()).isEmpty();
        ledger.write(Change.interactive(null, transaction -> open(transaction, "t")));
        assertThat(Stream.generate(newer::claim).limit(4).flatMap(Optional::stream))
                .containsExactly(new JobQueue.Lease(3, 4), new JobQueue.Lease(0, 2), new JobQueue.Lease(2, 3));
    }

    private static IssueKey open(Transaction transaction, String title) {
        return transaction
                .open("p", null, new Draft(new Event.IssueOpened("", title, List.of(), null), AUTHOR))
                .head()
                .key();
    }
}
