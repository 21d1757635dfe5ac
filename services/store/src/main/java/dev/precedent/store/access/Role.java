package dev.precedent.store.access;

import dev.precedent.domain.Named;

/** What a token may do in a project. Each role includes those before it. */
public enum Role implements Named {
    READER("reader"),
    REPORTER("reporter"),
    MAINTAINER("maintainer");

    private final String id;

    Role(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
