package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.text.Block;

/** Tells whether a clause that names a workaround speaks from experience of it. */
final class Testimony {
    private final Passage post;
    private final Ledger ledger;
    private boolean pasteFailed;

    Testimony(Passage post, Ledger ledger) {
        this.post = post;
        this.ledger = ledger;
    }

    /** Once a pasted run has failed, the runs after it are attempts at a remedy. */
    void note(Clause clause) {
        pasteFailed |= clause.printed() && clause.fails();
    }

    /** Someone who passes on a setting that they run with themselves, and has no complaint, has seen it work. */
    boolean vouches(Clause clause) {
        var sentence = clause.sentence();
        return post.speaker() == Speaker.BYSTANDER
                && (sentence.has(Cue.FOR_ME) || sentence.has(Cue.USES))
                && !sentence.asks()
                && !post.has(Cue.ME_TOO)
                && post.clausesOf(sentence).stream().noneMatch(Testimony::hasReservation);
    }

    /** Whether a success was seen, and not merely promised by someone who knows the code. */
    boolean sawSuccess(Clause clause) {
        var sentence = clause.sentence();
        if (!clause.works()) {
            return false;
        }
        if (post.speaker() == Speaker.ADVISER) {
            boolean reports = clause.has(Cue.GOOD) && !clause.has(Cue.CURE) && !sentence.has(Cue.REMEDY);
            return reports || sentence.has(Cue.FOR_ME) || sentence.has(Cue.TRIED) || sentence.has(Cue.OWN_STACK);
        }
        if (clause.restsOn(Grounds.THANKS) || (clause.isBrief() && (!post.opens() || clause.has(Cue.MOVE)))) {
            return true;
        }
        return clause.printed() ? pasteFailed : clause.hasWord("with", "under") || !clause.isIn(Block.Kind.PROSE);
    }

    /** @param proposed whether the thread already takes it for a workaround */
    boolean sawFailure(Clause clause, boolean proposed) {
        boolean clear = clause.fails() && (clause.isFirm() || clause.printed() || clause.isBrief());
        boolean ran = post.speaker() != Speaker.ADVISER
                || clause.restsOn(Grounds.REMEDY)
                || clause.has(Cue.PERSISTS)
                || clause.sentence().has(Cue.TRIED);
        return clear && ran && (proposed || wasMeantToHelp(clause));
    }

    /** "As a workaround we set X", "we went back to 1.2": nobody keeps what does not work. */
    boolean keepsUsing(Candidate candidate, Clause clause) {
        if (post.speaker() == Speaker.ADVISER || clause.fails()) {
            return false;
        }
        boolean ours = post.speaker() == Speaker.REPORTER
                || clause.hasAny(Cue.OWN_STACK, Cue.TRIED)
                || clause.under(Cue.FOR_ME);
        return (ours && (clause.under(Cue.REMEDY) || clause.has(Cue.FOR_ME)))
                || (clause.has(Cue.RETREATED) && (!post.opens() || clause.has(Cue.MOVE)))
                || wasSeenWorking(candidate)
                || isOneOfSeveralResults(clause);
    }

    /** A setting in someone else's comment is advice, unless it is part of a long explanation or of their failing run. */
    static boolean advises(Clause clause) {
        if (clause.fails()) {
            return clause.has(Cue.COST);
        }
        boolean pithy = clause.isTerse() || (clause.isBrief() && beginsWithSetting(clause));
        return pithy
                || clause.works()
                || clause.printed()
                || clause.hasAny(Cue.OFFERS, Cue.MOVE)
                || clause.under(Cue.REMEDY);
    }

    private static boolean hasReservation(Clause clause) {
        boolean denies = clause.has(Cue.PERSISTS) || (clause.has(Cue.NOT) && clause.has(Cue.FOR_ME));
        return clause.mood() == Mood.UNTRIED || (clause.fails() && clause.isFirm()) || (denies && !clause.works());
    }

    /** Otherwise a failure with a setting is just the way to provoke the fault. */
    private boolean wasMeantToHelp(Clause clause) {
        if (clause.restsOn(Grounds.REMEDY)
                || clause.has(Cue.PERSISTS)
                || clause.under(Cue.TRIED)
                || clause.under(Cue.REMEDY)) {
            return true;
        }
        if (clause.printed()) {
            return pasteFailed;
        }
        boolean listed = beginsWithSetting(clause) || !clause.isIn(Block.Kind.PROSE);
        return (beginsWithSetting(clause) && clause.has(Cue.NOT)) || (listed && ledger.hasVerdicts());
    }

    private boolean wasSeenWorking(Candidate candidate) {
        return candidate.isMove()
                && post.clauses().stream()
                        .anyMatch(other -> other.works()
                                && other.mentions(Mention.Version.class).contains(candidate.version()));
    }

    /** In a run of short results, the one that does not complain is the success. */
    private boolean isOneOfSeveralResults(Clause clause) {
        boolean predicates = beginsWithSetting(clause) && clause.tokens().size() > 2 && clause.isTerse();
        return predicates && ledger.hasVerdicts() && !clause.has(Cue.NOT) && !clause.printed();
    }

    private static boolean beginsWithSetting(Clause clause) {
        return clause.tokens().getFirst().is("SETTING");
    }
}
