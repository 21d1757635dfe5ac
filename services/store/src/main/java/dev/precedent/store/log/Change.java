package dev.precedent.store.log;

import dev.precedent.domain.issue.IssueKey;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Work for the {@link Ledger}. It runs under the log's lock, so it does little, and it may run again if its batch does,
 * so it has no effect outside the transaction.
 *
 * @param issues those that it will ask for, so that a batch loads them in one query
 * @param weight about how many characters it writes
 */
public record Change<R>(
        Priority priority,
        List<IssueKey> issues,
        long weight,
        @Nullable Once<R> once,
        Function<Transaction, R> work) {
    /** Someone is waiting for an interactive change; imports and findings are bulk. */
    public enum Priority {
        INTERACTIVE,
        /** Interactive, and with a transaction to itself, since it rewrites rows that others would have loaded. */
        ALONE,
        BULK
    }

    /**
     * Makes a change happen once however often it is sent.
     *
     * @param resultType is stored as JSON, and so must hold no text of a user's
     */
    public record Once<R>(String key, String requestDigest, Class<R> resultType) {}

    public static <R> Change<R> interactive(@Nullable Once<R> once, Function<Transaction, R> work) {
        return new Change<>(Priority.INTERACTIVE, List.of(), 0, once, work);
    }

    public static <R> Change<R> bulk(List<IssueKey> issues, long weight, Function<Transaction, R> work) {
        return new Change<>(Priority.BULK, issues, weight, null, work);
    }
}
