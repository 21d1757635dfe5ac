package dev.precedent.reader.observation;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;

/** Tells a failure report from a proposal, a question or an announcement, whose versions fail nothing. */
public final class Reports {
    private Reports() {}

    /** @param traced whether the opening post holds a failure signature */
    public static boolean ofFailure(Passage title, Passage opening, boolean traced) {
        if (traced || opening.clauses().stream().anyMatch(clause -> clause.printed() && clause.fails())) {
            return true;
        }
        if (title.clauses().stream().anyMatch(clause -> complains(clause, Grounds.VERB))) {
            return true;
        }
        if (title.clauses().stream().anyMatch(clause -> clause.has(Cue.NOT_A_REPORT) && clause.from() == 0)) {
            return false;
        }
        boolean disclaimed = opening.clauses().stream().anyMatch(clause -> clause.has(Cue.NOT_A_REPORT) && !clause.has(Cue.IMPERATIVE));
        if (!disclaimed && opening.clauses().stream().anyMatch(clause -> clause.stated() && clause.works() && clause.namesStack())) {
            return true;
        }
        var least = disclaimed ? Grounds.VERB : Grounds.HINT;
        return title.clauses().stream().anyMatch(clause -> complains(clause, least))
                || opening.clauses().stream().anyMatch(clause -> complains(clause, least));
    }

    static boolean complains(Clause clause, Grounds least) {
        return clause.stated() && clause.fails() && clause.restsOn(least);
    }
}
