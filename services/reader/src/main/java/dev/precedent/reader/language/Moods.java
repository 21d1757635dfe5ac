package dev.precedent.reader.language;

import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a piece of a sentence reports, asks, advises or supposes.
 *
 * @param advises whether an order is advice; in a report it is a step to reproduce
 */
record Moods(Sentence sentence, boolean advises) {
    Mood own(Clause piece) {
        if (piece.has(Cue.UNTRIED)) {
            return Mood.UNTRIED;
        }
        if (piece.has(Cue.TRIED) && beginsAfresh(piece) && !piece.has(Cue.MODAL)) {
            return Mood.STATED;
        }
        boolean orders = advises
                && piece.has(Cue.IMPERATIVE)
                && (!piece.mentions(Mention.class).isEmpty()
                        || (piece.to() == sentence.tokens().size() && sentence.leads()));
        if (piece.has(Cue.SUGGESTS) || (orders && !reportsInShorthand(piece))) {
            return Mood.SUGGESTED;
        }
        return piece.has(Cue.MODAL) && !givesTrigger(piece) ? Mood.SUPPOSED : Mood.STATED;
    }

    /** "It crashes if the file is empty" is a report, whose "if" says when. */
    private boolean givesTrigger(Clause piece) {
        for (var hit : sentence.hits()) {
            if (hit.cue() == Cue.MODAL && hit.from() >= piece.from() && hit.from() < piece.to()) {
                var sense = Polarity.of(sentence, piece.from(), hit.from());
                return sentence.tokens().get(hit.from()).isAny("if", "unless")
                        && sense != null
                        && !sense.works()
                        && sense.atLeast(Sense.Grounds.VERB);
            }
        }
        return false;
    }

    /** "Build fails on Arm" and "Set X, no change" begin like orders, yet report. */
    private static boolean reportsInShorthand(Clause piece) {
        return (piece.isFirm() && !piece.hasWord("to", "if"))
                || piece.tokens().stream()
                        .limit(2)
                        .anyMatch(token -> Words.AUXILIARY.has(token.word()) && !token.is("do"));
    }

    Mood inSentence(Clause piece, @Nullable Clause last) {
        if (sentence.asks() && (piece.mood() == Mood.STATED || piece.mood() == Mood.SUPPOSED) && inQuestion(piece)) {
            return Mood.ASKED;
        }
        boolean inherits = piece.mood() == Mood.STATED && !beginsAfresh(piece) && !piece.hasAny(Cue.FOR_ME, Cue.TRIED);
        return last != null && inherits ? last.mood() : piece.mood();
    }

    private static boolean beginsAfresh(Clause piece) {
        var words = piece.tokens();
        return words.getFirst().isAny("i", "we")
                || (words.size() > 1 && words.get(1).isAny("i", "we"));
    }

    /** "It fails on 1.2, is that known?" asks only from its second half. */
    private boolean inQuestion(Clause piece) {
        var tokens = sentence.tokens();
        for (int at = piece.to(); at < tokens.size(); at++) {
            boolean opens =
                    tokens.get(at - 1).isSign(",;:—–-") || tokens.get(at - 1).isAny("so", "but");
            var word = tokens.get(at).word();
            if (opens
                    && (Words.AUXILIARY.has(word)
                            || word.startsWith("wh")
                            || word.equals("any")
                            || word.equals("how"))) {
                return piece.sense() == null
                        || Words.AUXILIARY.has(tokens.getFirst().word());
            }
        }
        return true;
    }
}
