package dev.precedent.reader.workaround;

/** What a remark does with a candidate. */
public enum Stance {
    NONE,
    OFFERS,
    WORKS,
    FAILS,
    CHALLENGES;

    boolean isTrial() {
        return this == WORKS || this == FAILS;
    }
}
