package dev.precedent.domain.knowledge;

import dev.precedent.domain.Named;
import dev.precedent.domain.fact.Outcome;

/** What is known of a version, a platform or a stack. The {@code LIKELY} ones are inferred. */
public enum Verdict implements Named {
    FAILS("fails"),
    WORKS("works"),
    MIXED("mixed"),
    LIKELY_FAILS("likely-fails"),
    LIKELY_WORKS("likely-works"),
    UNKNOWN("unknown");

    private final String id;

    Verdict(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    public static Verdict of(Outcome outcome) {
        return outcome == Outcome.FAILS ? FAILS : WORKS;
    }

    public boolean seenFailing() {
        return this == FAILS || this == MIXED;
    }
}
