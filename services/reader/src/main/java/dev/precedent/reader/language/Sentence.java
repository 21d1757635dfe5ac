package dev.precedent.reader.language;

import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import java.util.List;
import java.util.Optional;

/** A sentence, a table row or a line of output, with its mentions and cues. */
public record Sentence(Block block, int start, int end, List<Token> tokens, List<Hit> hits, boolean asks) {
    public boolean has(Cue cue) {
        return first(cue).isPresent();
    }

    public Optional<Hit> first(Cue cue) {
        for (var hit : hits) {
            if (hit.cue() == cue) {
                return Optional.of(hit);
            }
        }
        return Optional.empty();
    }

    /** Whether it announces what comes below. */
    boolean leads() {
        return block.kind() == Block.Kind.HEADING || (!tokens.isEmpty() && tokens.getLast().is(":"));
    }
}
