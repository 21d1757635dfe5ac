package dev.precedent.reader.language;

import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Words;
import java.util.List;

/** A sentence, a table row or a line of output, with its mentions and cues. */
public record Sentence(Block block, int start, int end, List<Token> tokens, List<Hit> hits, boolean asks) {
    public boolean has(Cue cue) {
        return has(cue, 0, tokens.size());
    }

    /** Whether a phrase of this cue takes in the token at this index. */
    public boolean covers(Cue cue, int index) {
        for (var hit : hits) {
            if (hit.cue() == cue && hit.from() <= index && index < hit.to()) {
                return true;
            }
        }
        return false;
    }

    /** Whether the token at this index helps to say how things went, or in what mood. */
    public boolean isCued(int index) {
        return hits.stream()
                .anyMatch(hit -> Cue.EXCLUSIVE.contains(hit.cue()) && hit.from() <= index && index < hit.to());
    }

    /** Whether a phrase of this cue begins among these tokens. */
    boolean has(Cue cue, int from, int to) {
        for (var hit : hits) {
            if (hit.cue() == cue && hit.from() >= from && hit.from() < to) {
                return true;
            }
        }
        return false;
    }

    /** Whether it announces what comes below. */
    boolean leads() {
        return block.kind() == Block.Kind.HEADING
                || (!tokens.isEmpty()
                        && (tokens.getLast().is(":")
                                || Words.UNFINISHED.has(tokens.getLast().word())));
    }
}
