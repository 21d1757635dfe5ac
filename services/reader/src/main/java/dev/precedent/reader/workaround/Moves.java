package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;

/** Finds the version that somebody moves to. */
final class Moves {
    private static final int REACH = 6;

    private Moves() {}

    static boolean leadsTo(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        if (at > 0 && tokens.get(at - 1).is("from")) {
            return false;
        }
        return clause.sentence().hits().stream()
                .anyMatch(hit -> hit.cue() == Cue.MOVE
                        && hit.from() >= clause.from()
                        && hit.from() <= at
                        && at - hit.to() < REACH
                        && tokens.subList(hit.from(), at).stream().noneMatch(token -> token.isSign(",;(")) && (tokens.get(at - 1 < 0 ? 0 : at - 1).is("to") || tokens.subList(hit.from(), at).stream().noneMatch(token -> token.is("VERSION"))));
    }
}
