package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.MentionFinder;

/** Reads a description of a stack, where nothing is said to fail or work. */
public final class StackReader {
    /** A paste belongs to no project, so a bare version has nobody to fall back on. */
    private static final String NO_PROJECT = "";

    private static final int MOST_COMPONENTS = 2000;

    private StackReader() {}

    public static Configuration read(String pasted, Catalog catalog) {
        var post = Discussion.unfiled(NO_PROJECT, "", pasted).posts().getFirst();
        var stack = new Stack(MOST_COMPONENTS);
        Passage.ofBody(post, Speaker.REPORTER, new MentionFinder(catalog, NO_PROJECT))
                .clauses()
                .forEach(stack::add);
        return stack.configuration();
    }
}
