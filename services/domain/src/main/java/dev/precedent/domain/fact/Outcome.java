package dev.precedent.domain.fact;

import dev.precedent.domain.Named;

/** What one run showed. */
public enum Outcome implements Named {
    FAILS("fails"),
    WORKS("works");

    private final String id;

    Outcome(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
