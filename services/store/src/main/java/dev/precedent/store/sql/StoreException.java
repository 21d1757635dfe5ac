package dev.precedent.store.sql;

import java.sql.SQLException;
import java.util.Objects;
import java.util.stream.Stream;

/** The database failed or refused. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean outage;

    public StoreException(SQLException cause) {
        super(cause.getMessage(), cause);
        var state = Objects.requireNonNullElse(cause.getSQLState(), "08");
        // Connection, read-only or timed-out transaction, out of resources, operator intervention, I/O.
        outage = Stream.of("08", "25", "53", "57", "58").anyMatch(state::startsWith);
    }

    /** Whether the database is down, full or cut off, as opposed to refusing this one statement. */
    public boolean outage() {
        return outage;
    }
}
