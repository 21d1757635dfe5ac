package dev.precedent.reader.signature;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Tells in one pass which formats a line could be in, so that most lines never meet a regular expression. */
final class Cues<F> {
    private static final int PREFIX = 3;
    private static final int SLOTS = 1 << (5 * PREFIX);

    private record Cue(String word, long format) {}

    private final List<F> formats;
    private final List<List<Cue>> byPrefix = new ArrayList<>(Collections.nCopies(SLOTS, List.of()));

    /** A bit for each slot with a cue. It fits the processor's first cache, which the lists do not. */
    private final long[] occupied = new long[SLOTS / Long.SIZE];

    /** Takes up to 64 formats, each with words of three or more characters, of which a line must hold one. */
    Cues(List<F> formats, Function<F, List<String>> words) {
        if (formats.size() > Long.SIZE) {
            throw new IllegalArgumentException("Too many formats for one set of cues");
        }
        this.formats = formats;
        for (int i = 0; i < formats.size(); i++) {
            for (String word : words.apply(formats.get(i))) {
                int slot = shift(shift(shift(0, word.charAt(0)), word.charAt(1)), word.charAt(2));
                var cues = new ArrayList<>(byPrefix.get(slot));
                cues.add(new Cue(word, 1L << i));
                byPrefix.set(slot, cues);
                occupied[slot / Long.SIZE] |= 1L << slot;
            }
        }
    }

    /** The formats that have a cue in the text, in the order given. Case is ignored. */
    List<F> in(String text) {
        long found = 0;
        int slot = 0;
        for (int i = 0; i < text.length(); i++) {
            slot = shift(slot, text.charAt(i));
            if ((occupied[slot / Long.SIZE] & (1L << slot)) != 0) {
                found |= startingAt(text, i + 1 - PREFIX, byPrefix.get(slot));
            }
        }
        if (found == 0) {
            return List.of();
        }
        var cued = new ArrayList<F>();
        for (; found != 0; found &= found - 1) {
            cued.add(formats.get(Long.numberOfTrailingZeros(found)));
        }
        return cued;
    }

    private static long startingAt(String text, int at, List<Cue> cues) {
        long found = 0;
        for (var cue : cues) {
            if (text.regionMatches(true, at, cue.word, 0, cue.word.length())) {
                found |= cue.format;
            }
        }
        return found;
    }

    private static int shift(int slot, char next) {
        return ((slot << 5) | (next & 31)) & (SLOTS - 1);
    }
}
