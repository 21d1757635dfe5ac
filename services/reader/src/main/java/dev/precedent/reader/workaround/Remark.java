package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.learning.Feature;
import java.util.List;

/**
 * Some words of a post that may bear on a candidate.
 *
 * @param anchor the clause that names it or, in a reply, the first that may be about it
 * @param verdict the clause that best says how a trial went
 * @param open the stances that it could take at all; without {@code NONE}, it is surely the verdict among them
 * @param amidTalk whether it stands in a long post or a long exchange
 * @param voice who speaks, and whether they name it
 */
public record Remark(
        Passage post,
        Clause anchor,
        Clause verdict,
        List<Stance> open,
        boolean amidTalk,
        String voice,
        List<Feature> features) {
    /** Only such words take back what their author said before. */
    boolean isOutspoken() {
        return verdict.restsOn(Grounds.NOUN) || post.has(Cue.RETRACTS);
    }
}
