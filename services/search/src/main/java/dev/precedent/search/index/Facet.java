package dev.precedent.search.index;

import dev.precedent.domain.Named;

/** What hits are counted by. Each is named after the qualifier that narrows a search to one of its values. */
public enum Facet implements Named {
    PROJECT("project", Tag.PROJECT),
    STATUS("status", Tag.STATUS),
    PLATFORM("platform", Tag.FAILS_ON),
    COMPONENT("component", Tag.AFFECTS),
    WORKAROUND("workaround", Tag.WORKAROUND),
    LABEL("label", Tag.LABEL);

    private final String id;
    private final Tag tag;

    Facet(String id, Tag tag) {
        this.id = id;
        this.tag = tag;
    }

    @Override
    public String id() {
        return id;
    }

    Tag tag() {
        return tag;
    }
}
