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

    /** Whether the cue is here or in the words that introduce this. */
    public boolean under(Cue cue) {
        return has(cue) || (lead != null && lead.sentence().has(cue));
    }

    public <M extends Mention> List<M> mentions(Class<M> kind) {
        var found = new ArrayList<M>(0);
        for (var token : tokens()) {
            if (kind.isInstance(token.mention())) {
                found.add(kind.cast(token.mention()));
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
        return sentence.block().kind() == Block.Kind.OUTPUT;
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
