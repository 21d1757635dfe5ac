package dev.precedent.cli.threads;

import dev.precedent.cli.terminal.Failure;

/** Receives what readers find. A place says where a record stands in its input, for messages. */
public interface Sink {
    void thread(String place, IssueThread thread);

    /** Takes something that an export keeps apart from its issue, such as a comment. It may come first. */
    void part(String place, IssueThread part);

    /** Counts a record that is rightly left out, such as a "pull request". */
    void skip(String kind);

    void reject(String place, String reason);

    /** Reads one record, and rejects it alone if it is bad. */
    default void attempt(String place, Runnable reading) {
        try {
            reading.run();
        } catch (BadRecord bad) {
            reject(place, Failure.describe(bad));
        }
    }
}
