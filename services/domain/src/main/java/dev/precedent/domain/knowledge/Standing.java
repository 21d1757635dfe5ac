package dev.precedent.domain.knowledge;

import dev.precedent.domain.Named;

/** How a workaround has fared. {@code DISPUTED} is a success that someone contradicts or challenges. */
public enum Standing implements Named {
    UNTESTED("untested"),
    WORKS("works"),
    FAILS("fails"),
    DISPUTED("disputed");

    private final String id;

    Standing(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
