package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Trial.Result;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.text.Block;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins what a post has just named to the verdict that follows: "I set X. No change." */
final class Sequel {
    /** How many clauses later a verdict can still be about what was named. */
    private static final int PATIENCE = 3;

    private final Passage post;
    private final Agenda agenda;
    private final Ledger ledger;
    private final List<Candidate> waiting = new ArrayList<>();
    private @Nullable Clause naming;
    private int passed;

    Sequel(Passage post, Agenda agenda, Ledger ledger) {
        this.post = post;
        this.agenda = agenda;
        this.ledger = ledger;
    }

    void await(Candidate candidate, Clause clause) {
        waiting.add(candidate);
        naming = clause;
        passed = 0;
    }

    boolean isWaiting() {
        return !waiting.isEmpty();
    }

    /** The lines of one paste, the items of one list and the parts of one statement wait together. */
    void keepOnlyIfContinuedBy(Clause clause) {
        boolean continues = naming != null
                && clause.sense() == null
                && naming.isBeside(clause)
                && (!clause.isIn(Block.Kind.PROSE) || (naming.sharesSentenceWith(clause) && naming.stated()));
        if (!continues) {
            waiting.clear();
        }
    }

    void read(Clause clause) {
        var named = naming;
        if (named == null || clause.has(Cue.REMOVED) || ++passed > PATIENCE) {
            waiting.clear();
        } else if (clause.mood() == Mood.UNTRIED) {
            if (named.stated() && !named.fails() && named.sharesSentenceWith(clause)) {
                waiting.forEach(candidate -> ledger.propose(candidate, named));
            }
            waiting.clear();
        } else if (clause.stated()) {
            readStated(named, clause);
        }
    }

    private void readStated(Clause named, Clause clause) {
        var guess = clause.has(Cue.WITH_IT) || named.under(Cue.TRIED) ? Answers.aboutNamed(post, clause) : null;
        boolean takesBack = clause.sense() == null && clause.has(Cue.NOT) && post.has(Cue.RETRACTS);
        boolean judges = takesBack || clause.isFirm() || (clause.sense() != null && !clause.has(Cue.COST));
        if (guess != null) {
            settle(guess, clause);
        } else if (judges && isAbout(named, clause) && isFirstHand(named, clause, takesBack)) {
            settle(clause.works() ? Result.WORKS : Result.FAILS, clause);
        } else if (judges && !(clause.printed() && named.printed())) {
            waiting.clear();
        }
    }

    private void settle(Result result, Clause clause) {
        waiting.forEach(candidate -> ledger.judge(candidate, result, clause));
        waiting.clear();
    }

    private static boolean isAbout(Clause named, Clause clause) {
        boolean points = clause.printed() || clause.has(Cue.ANAPHOR);
        boolean adjoins = points || named.isBeside(clause) || named.printed() || named.isIn(Block.Kind.ITEM);
        boolean staysOnTopic = !clause.namesStack() && (points || clause.has(Cue.PERSISTS) || clause.isTerse());
        return adjoins && (staysOnTopic || clause.restsOn(Grounds.REMEDY));
    }

    private boolean isFirstHand(Clause named, Clause clause, boolean takesBack) {
        boolean tried = named.under(Cue.TRIED)
                || clause.has(Cue.TRIED)
                || clause.sentence().has(Cue.FOR_ME);
        if (post.speaker() == Speaker.ADVISER) {
            return tried && clause.isFirm();
        }
        if (!named.stated()) {
            boolean letDown = clause.fails() && clause.restsOn(Grounds.REMEDY) && clause.has(Cue.ANAPHOR);
            return takesBack
                    || tried
                    || letDown
                    || (clause.works() && clause.hasAny(Cue.OWN_STACK, Cue.ANAPHOR, Cue.CHANGED));
        }
        if (clause.works()) {
            boolean cures = clause.cures() && (clause.has(Cue.ANAPHOR) || named.printed());
            boolean follows = clause.has(Cue.ANAPHOR) && named.sharesSentenceWith(clause);
            return cures || (!named.fails() && (tried || follows || !post.opens()));
        }
        return !named.fails() && (takesBack || refutes(named, clause, tried));
    }

    /** "We upgraded, and it crashed" tells how the fault began, not of a remedy that failed. */
    private boolean refutes(Clause named, Clause clause, boolean tried) {
        boolean asked = post.speaker() == Speaker.REPORTER && waiting.stream().allMatch(agenda::has);
        boolean persists = clause.restsOn(Grounds.REMEDY) || (clause.has(Cue.PERSISTS) && !named.printed());
        boolean moved = waiting.stream().anyMatch(Candidate::isMove);
        return asked || persists || (tried && !moved && (clause.isFirm() || !post.opens()));
    }
}
