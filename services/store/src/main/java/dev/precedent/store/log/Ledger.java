package dev.precedent.store.log;

import dev.precedent.domain.Refusal;
import dev.precedent.store.log.WriteQueue.Pending;
import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.StoreException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * The only writer of the log on this node. It commits waiting changes together, under a lock that all nodes share, and
 * numbers events from the highest position it finds there. A change is acknowledged once it is durable.
 */
public final class Ledger implements AutoCloseable {
    private final Database database;
    private final LogWatch watch;
    private final Clock clock;
    private final WriteQueue queue = new WriteQueue();
    private final Rush rush = new Rush();
    private final Thread writer;

    public Ledger(Database database, LogWatch watch, Clock clock) {
        this.database = database;
        this.watch = watch;
        this.clock = clock;
        writer = Thread.ofPlatform().name("ledger").daemon().start(this::run);
    }

    public <R> CompletableFuture<Written<R>> submit(Change<R> change) {
        var pending = new Pending<>(change, new CompletableFuture<Written<R>>());
        queue.add(pending);
        return pending.done();
    }

    public Rush rush() {
        return rush;
    }

    /** Submits and waits. What the change threw is thrown here. */
    public <R> Written<R> write(Change<R> change) {
        return await(submit(change));
    }

    public static <T> T await(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Commits what is waiting, then stops. */
    @Override
    public void close() {
        queue.close();
        try {
            writer.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try {
            for (var batch = queue.take(); !batch.isEmpty(); batch = queue.take()) {
                commit(batch);
                rush.committed(batch.stream()
                        .filter(pending -> pending.change().priority() == Change.Priority.INTERACTIVE)
                        .count());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void commit(List<Pending<?>> batch) {
        try {
            database.transaction(sql -> apply(new Transaction(sql, clock), batch))
                    .forEach(Runnable::run);
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            // After an outage the commit may have gone through, so nothing is run again.
            if (batch.size() == 1 || (e instanceof StoreException store && store.outage())) {
                batch.forEach(pending -> pending.done().completeExceptionally(e));
            } else {
                batch.forEach(pending -> commit(List.of(pending)));
            }
        }
    }

    /** Returns what to do once the commit has succeeded. */
    private List<Runnable> apply(Transaction transaction, List<Pending<?>> batch) {
        transaction
                .issues()
                .load(batch.stream()
                        .flatMap(pending -> pending.change().issues().stream())
                        .toList());
        var keys = batch.stream()
                .map(pending -> pending.change().once())
                .filter(Objects::nonNull)
                .map(Change.Once::key)
                .toList();
        var receipts = new Receipts(transaction.sql(), keys);
        var answers = new ArrayList<Runnable>();
        answers.add(() -> watch.grewTo(transaction.position()));
        batch.forEach(pending -> answers.add(answer(transaction, receipts, pending)));
        transaction.flush(receipts);
        return answers;
    }

    private static <R> Runnable answer(Transaction transaction, Receipts receipts, Pending<R> pending) {
        int before = transaction.effects();
        try {
            var written = transaction.apply(pending.change(), receipts);
            return () -> pending.done().complete(written);
        } catch (Refusal refusal) {
            if (transaction.effects() != before) {
                throw refusal;
            }
            return () -> pending.done().completeExceptionally(refusal);
        }
    }
}
