package dev.precedent.store.sql;

/** Memory for a request that turns out to read much text. Once a request has it, it keeps it until it is answered. */
public interface Headroom {
    /** What a request may read without asking. */
    int FREE_BYTES = 1 << 20;

    Headroom UNBOUNDED = patient -> true;

    /** Whether the current request has the room now. With {@code patient} it waits its turn, or is refused. */
    boolean take(boolean patient);
}
