package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.text.Words;

/** Reads a description of a stack, where nothing is said to fail or work. */
public final class StackReader {
    /** A paste belongs to no project, so a bare version has nobody to fall back on. */
    private static final String NO_PROJECT = "";

    private static final int MOST_COMPONENTS = 2000;

    private StackReader() {}

    public static Configuration read(String pasted, Catalog catalog) {
        var plain = Inventory.plain(pasted, catalog);
        var post = Discussion.unfiled(NO_PROJECT, "", plain).posts().getFirst();
        var stack = new Stack(MOST_COMPONENTS);
        Passage.ofReport(post, new MentionFinder(catalog, NO_PROJECT))
                .clauses()
                .forEach(clause -> stack.add(clause, at -> isInUse(clause, at)));
        Inventory.undotted(plain, catalog).limit(MOST_COMPONENTS).forEach(stack::add);
        return stack.configuration();
    }

    /** Not the first of "from 1.2 to 1.3", and not "not on Arm". */
    private static boolean isInUse(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        int before = at > 1 && Words.PREPOSITION.has(tokens.get(at - 1).word()) ? at - 2 : at - 1;
        return !Sightings.isLeftBehind(clause, at)
                && (before < 0 || !tokens.get(before).isAny("not", "no", "without"));
    }
}
