package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Hit;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Words;
import java.util.List;

/** A version is a workaround only if somebody moves to it, or is told to. */
final class Moves {
    private static final int REACH = 6;
    private static final int LONGEST_LINE = 50;

    private Moves() {}

    /** @param at the version's index in the clause's sentence */
    static boolean leadTo(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        if (at > 0 && tokens.get(at - 1).is("from")) {
            return false;
        }
        if (clause.printed()) {
            boolean advised = clause.mood() == Mood.SUGGESTED || clause.cures() || clause.under(Cue.REMEDY);
            return advised
                    && clause.tokens().size() == 1
                    && clause.end() - clause.start() <= LONGEST_LINE
                    && !clause.under(Cue.GATHERS);
        }
        boolean beganWithIt = clause.fails() && clause.hasWord("since", "after", "when") && !clause.has(Cue.PERSISTS);
        if (beganWithIt && !clause.has(Cue.NOT)) {
            return false;
        }
        return isHeldOutAsCure(clause, at)
                || clause.sentence().hits().stream()
                        .anyMatch(hit ->
                                hit.cue() == Cue.MOVE && hit.from() >= clause.from() && reaches(hit, tokens, at));
    }

    /** "Using 1.2 avoids it", "1.2 should get you past this"; but not "it should be fixed in 1.2". */
    private static boolean isHeldOutAsCure(Clause clause, int at) {
        boolean promises =
                clause.mood() == Mood.SUPPOSED && !clause.hasAny(Cue.PENDING, Cue.SHOULD_BE_FIXED, Cue.FIXED);
        return clause.cures() && (promises || clause.sentence().covers(Cue.OFFERS, at));
    }

    private static boolean reaches(Hit move, List<Token> tokens, int at) {
        if (at < move.to() - 1 || at - move.to() >= REACH) {
            return false;
        }
        boolean target = at > 0 && tokens.get(at - 1).isAny("to", "for", "→");
        return tokens.subList(move.from(), at).stream()
                .noneMatch(token -> token.isSign(",;") || (!target && token.is("VERSION")));
    }

    /** People have many ways to say that they moved. Where none of the known ones is used, the mood may still allow it. */
    static boolean mayLeadTo(Passage post, Clause clause) {
        return post.opens()
                ? clause.under(Cue.REMEDY) || clause.sentence().has(Cue.MOVE)
                : !clause.hasAny(Cue.ME_TOO, Cue.HISTORY)
                        && clause.isIn(Block.Kind.PROSE)
                        && clause.tokens().stream()
                                .anyMatch(token -> Words.FUNCTION.has(token.word()) || token.is("?"));
    }
}
