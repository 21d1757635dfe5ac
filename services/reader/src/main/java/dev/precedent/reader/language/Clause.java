package dev.precedent.reader.language;

import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tokens of a sentence that share one outcome and one mood.
 *
 * @param sense null if it does not say how anything went
 * @param lead the heading or sentence that introduces its list or paste
 */
public record Clause(
        Sentence sentence,
        int from,
        int to,
        @Nullable Sense sense,
        Mood mood,
        @Nullable Clause lead) {

    private static final int TERSE = 12;
    private static final int BRIEF = 22;

    public List<Token> tokens() {
        return sentence.tokens().subList(from, to);
    }

    public int start() {
        return from == 0 ? sentence.start() : sentence.tokens().get(from).start();
    }

    public int end() {
        return to == sentence.tokens().size()
                ? sentence.end()
                : sentence.tokens().get(to - 1).end();
    }

    public boolean has(Cue cue) {
        return sentence.has(cue, from, to);
    }

    public boolean hasAny(Cue... cues) {
        for (var cue : cues) {
            if (has(cue)) {
                return true;
            }
        }
        return false;
    }

    public boolean hasWord(String... words) {
        for (int at = from; at < to; at++) {
            if (sentence.tokens().get(at).isAny(words)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the cue is here or in the words that introduce this. */
    public boolean under(Cue cue) {
        return has(cue) || (lead != null && lead.sentence().has(cue));
    }

    public <M extends Mention> List<M> mentions(Class<M> kind) {
        var found = new ArrayList<M>(0);
        for (int at = from; at < to; at++) {
            var mention = sentence.tokens().get(at).mention();
            if (mention != null && kind.isInstance(mention)) {
                found.add(kind.cast(mention));
            }
        }
        return found;
    }

    /** Whether it names a version or a platform. */
    public boolean namesStack() {
        for (var token : tokens()) {
            if (token.mention() instanceof Mention.Version || token.mention() instanceof Mention.Place) {
                return true;
            }
        }
        return false;
    }

    public boolean printed() {
        return isIn(Block.Kind.OUTPUT);
    }

    public boolean isIn(Block.Kind kind) {
        return sentence.block().kind() == kind;
    }

    public boolean sharesSentenceWith(Clause other) {
        return sentence.start() == other.sentence.start();
    }

    /** Whether the two are in one paragraph, list or paste. */
    public boolean isBeside(Clause other) {
        return sentence.block().group() == other.sentence.block().group();
    }

    /** A few words, as in a note or a list of results. */
    public boolean isTerse() {
        return to - from <= TERSE;
    }

    /** Short enough to be about one thing. */
    public boolean isBrief() {
        return to - from <= BRIEF;
    }

    /** Whether it says outright how things went, rather than hinting at it. */
    public boolean isFirm() {
        return restsOn(Sense.Grounds.VERB);
    }

    /** Whether it says that something removes the fault. */
    public boolean cures() {
        return works() && restsOn(Sense.Grounds.REMEDY);
    }

    public boolean stated() {
        return mood == Mood.STATED;
    }

    public boolean works() {
        return sense != null && sense.works();
    }

    public boolean fails() {
        return sense != null && !sense.works();
    }

    public boolean restsOn(Sense.Grounds least) {
        return sense != null && sense.atLeast(least);
    }

    Clause with(@Nullable Sense other, Mood otherMood) {
        return new Clause(sentence, from, to, other, otherMood, lead);
    }
}
