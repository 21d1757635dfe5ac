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
        return post.prose().stream().filter(sentence -> affirms(sentence, cue)).findFirst();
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

    static boolean affirms(Sentence sentence, Cue cue) {
        return !sentence.asks()
                && sentence.hits().stream()
                        .anyMatch(hit -> hit.cue() == cue
                                && sentence.hits().stream().noneMatch(other -> doubts(sentence, other, hit)));
    }

    private static boolean doubts(Sentence sentence, Hit other, Hit hit) {
        boolean applies = switch (other.cue()) {
            case NOT ->
                other.from() < hit.from()
                        || (other.from() < hit.to() && hit.cue() == Cue.FIXED && other.from() == hit.from());
            case PENDING ->
                hit.cue() != Cue.REFUSES
                        && !(hit.cue() == Cue.CLOSES
                                && sentence.tokens().get(other.to() - 1).is("close"));
            case MODAL -> hit.cue() != Cue.CLOSES && hit.cue() != Cue.REFUSES;
            case CONDITION -> true;
            default -> false;
        };
        if (!applies || other.cue() == Cue.CONDITION) {
            return applies && hit.cue() == Cue.CLOSES;
        }
        return other.from() < hit.to()
                && hit.from() - other.to() < DOUBT_REACH
                && sentence.tokens().subList(Math.min(other.to(), hit.from()), hit.from()).stream()
                        .noneMatch(token -> token.isSign(",;:-—") || token.is("so") || token.is("and"));
    }
}
