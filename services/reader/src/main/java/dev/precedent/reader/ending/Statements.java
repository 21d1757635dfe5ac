package dev.precedent.reader.ending;

import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Hit;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sentence;
import java.util.Optional;

/** Finds a cue that is really said: not asked, denied or put off. */
final class Statements {
    private static final int DOUBT_REACH = 4;

    private Statements() {}

    static Optional<Sentence> first(Passage post, Cue cue) {
        return post.has(cue)
                ? post.prose().stream()
                        .filter(sentence -> affirms(sentence, cue))
                        .findFirst()
                : Optional.empty();
    }

    /** A maintainer's "released 1.2" announces a fix; anyone else has to say "fixed". */
    static Optional<Sentence> ofFix(Passage post) {
        return post.prose().stream()
                .filter(sentence -> announcesFix(post, sentence))
                .findFirst();
    }

    static boolean announcesFix(Passage post, Sentence sentence) {
        boolean modest = sentence.has(Cue.SHOULD_BE_FIXED)
                && (post.has(Cue.CLOSES) || sentence.has(Cue.CHANGED))
                && !sentence.asks();
        return modest
                || affirms(sentence, Cue.FIXED)
                || (post.post().author().maintainer() && affirms(sentence, Cue.SHIPPED));
    }

    /** Whether a post begins with the cue and says where, as "Fixed in LINK" does. Exports often lack the roles of authors. */
    static boolean opensWith(Passage post, Sentence sentence, Cue cue) {
        return post.placeOf(sentence) == 0
                && sentence.covers(cue, 0)
                && sentence.tokens().stream()
                        .anyMatch(token -> token.isAny("ISSUE", "LINK", "commit", "changeset", "revision"));
    }

    static boolean affirms(Sentence sentence, Cue cue) {
        return !sentence.asks()
                && sentence.has(cue)
                && sentence.hits().stream()
                        .anyMatch(hit -> hit.cue() == cue
                                && sentence.hits().stream().noneMatch(other -> doubts(sentence, other, hit)));
    }

    private static boolean doubts(Sentence sentence, Hit other, Hit hit) {
        boolean closes = hit.cue() == Cue.CLOSES;
        if (hit.cue() == Cue.REFUSES) {
            return false;
        }
        return switch (other.cue()) {
            case NOT -> other.from() < hit.from() && governs(sentence, other, hit);
            // "I will close this" is done as it is said.
            case PENDING ->
                !(closes && word(sentence, other.to() - 1).equals("close")) && governs(sentence, other, hit);
            case MODAL ->
                (closes || word(sentence, other.to()).equals("close"))
                        ? isThreat(sentence, hit)
                        : governs(sentence, other, hit);
            case CONDITION -> closes;
            case OTHER_FIX ->
                (hit.cue() == Cue.FIXED || hit.cue() == Cue.SHIPPED)
                        && sentence.tokens().stream().noneMatch(token -> token.is("merged"));
            default -> false;
        };
    }

    /** "If we hear nothing, we will close this." */
    private static boolean isThreat(Sentence sentence, Hit closing) {
        return word(sentence, 0).equals("if")
                && sentence.tokens().subList(0, closing.to()).stream().anyMatch(token -> token.is("will"));
    }

    private static boolean governs(Sentence sentence, Hit other, Hit hit) {
        return other.from() < hit.to()
                && hit.from() - other.to() < DOUBT_REACH
                && sentence.tokens().subList(Math.min(other.to(), hit.from()), hit.from()).stream()
                        .noneMatch(token -> token.isSign(",;:-—") || token.isAny("so", "and"));
    }

    private static String word(Sentence sentence, int index) {
        return index < sentence.tokens().size() ? sentence.tokens().get(index).word() : "";
    }
}
