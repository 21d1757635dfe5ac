package dev.precedent.application.background;

/** Work that trails the log. Each shows in {@code GET /status} and as a metric. */
public interface Backlog {
    String name();

    /** How many events it has still to go over. */
    long lag();

    /** Whether search is incomplete until this has caught up. */
    boolean holdsUpSearch();

    /** False while this node should get no traffic. */
    default boolean ready() {
        return true;
    }
}
