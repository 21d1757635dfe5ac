package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Words;
import dev.precedent.reader.workaround.Candidates.Named;
import java.util.List;

/**
 * Tells whether the words around a candidate give any ground to take it for a workaround. Reports and discussions are
 * full of settings and code that only show how the fault is provoked, or how the program works.
 *
 * @param said the clause that names it, and those after it
 * @param isShort whether the post is a short one in a short exchange
 */
record Grounding(Passage post, Named one, List<Clause> said, boolean isShort) {
    boolean holds() {
        var clause = said.getFirst();
        boolean talk = clause.has(Cue.DISCUSSES) && !clause.cures() && !clause.under(Cue.REMEDY);
        if (talk && one.candidate().kind() != Candidate.Kind.VARIABLE) {
            return false;
        }
        if (post.opens() && isStepToReproduce(clause)) {
            return false;
        }
        if (clause.printed()) {
            return isOfferedPaste(clause);
        }
        if (one.candidate().isMove()) {
            return isMeantAsEscape(clause);
        }
        boolean distinctive = one.candidate().isDistinctive();
        if (isShort && !post.opens()) {
            return true;
        }
        if (speaksOfRemedy(clause)) {
            return distinctive || one.ledUpTo() || one.at() == clause.from() || isListed(clause);
        }
        if (!post.opens() && clause.isBrief() && clause.mood() == Mood.SUGGESTED) {
            return one.ledUpTo();
        }
        return distinctive && clause.isBrief() && (isResult(clause) || (isShort && isSentence(clause)));
    }

    private boolean isStepToReproduce(Clause clause) {
        return (isListed(clause) || clause.printed() || !isResult(clause))
                && !speaksOfRemedy(clause)
                && !clause.has(Cue.TRIED)
                && post.isLabelled(clause, Cue.RECIPE);
    }

    /** A pasted line is a script, a log or a step to reproduce, unless words offer it or it is nearly all that a comment has. */
    private boolean isOfferedPaste(Clause line) {
        var lead = line.lead();
        if (post.opens() && one.candidate().isMove() && !isShort && !line.cures()) {
            return false;
        }
        if (line.restsOn(Grounds.REMEDY)
                || (line.under(Cue.REMEDY) && (one.candidate().isDistinctive() || isShort))) {
            return true;
        }
        if (post.opens()) {
            return line.under(Cue.TRIED) && one.candidate().isDistinctive() && isShort;
        }
        return line.mood() == Mood.SUGGESTED
                || (isShort
                        && (one.candidate().isDistinctive() || one.candidate().isMove())
                        && (lead == null || !lead.fails()));
    }

    private boolean isMeantAsEscape(Clause clause) {
        if (one.ledUpTo()) {
            return (isShort && !post.opens())
                    || clause.mood() == Mood.SUGGESTED
                    || (clause.isBrief() && (isShort || speaksOfRemedy(clause)));
        }
        if (!isShort || clause.mood() == Mood.UNTRIED) {
            return false;
        }
        return clause.under(Cue.REMEDY)
                || clause.restsOn(Grounds.REMEDY)
                || clause.mood() == Mood.SUGGESTED
                || (!clause.fails()
                        && (post.speaker() != Speaker.ADVISER
                                || !clause.stated()
                                || clause.has(Cue.TRIED)
                                || !clause.works()));
    }

    private boolean speaksOfRemedy(Clause clause) {
        var next = said.size() > 1 && said.get(1).isBeside(clause) ? said.get(1) : clause;
        return clause.under(Cue.REMEDY)
                || clause.has(Cue.RETREATED)
                || clause.restsOn(Grounds.REMEDY)
                || (next.restsOn(Grounds.REMEDY) && !next.printed())
                || (post.opens() && isListed(clause) && clause.under(Cue.TRIED));
    }

    /** "With X it runs", "X: still hangs", "I tried X". */
    private boolean isResult(Clause clause) {
        if (post.opens() && clause.under(Cue.TRIED)) {
            return true;
        }
        return said.stream()
                .limit(2)
                .filter(part -> part.isBeside(clause) && part.isFirm() && !part.printed())
                .anyMatch(part -> part.works()
                        ? part.hasAny(Cue.GOOD, Cue.RUNS, Cue.BAD, Cue.FAULT) || isListed(part)
                        : part.hasWord("still") || isListed(part));
    }

    private static boolean isListed(Clause clause) {
        return clause.isIn(Block.Kind.ITEM) || clause.isIn(Block.Kind.ROW) || clause.isIn(Block.Kind.UNTICKED);
    }

    /** Not a line of a script that nobody fenced. */
    private static boolean isSentence(Clause clause) {
        var tokens = clause.sentence().tokens();
        return isListed(clause)
                || (!tokens.getLast().is(";")
                        && tokens.stream()
                                .anyMatch(token -> token.kind() == Token.Kind.WORD && Words.everyday(token.word())));
    }
}
