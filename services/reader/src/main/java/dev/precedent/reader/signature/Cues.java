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
            }
        }
    }

    /** The formats that have a cue in the text, in the order given. Case is ignored. */
    List<F> in(String text) {
        long found = 0;
        int slot = 0;
        for (int i = 0; i < text.length(); i++) {
            slot = shift(slot, text.charAt(i));
            var cues = byPrefix.get(slot);
            for (int c = 0; c < cues.size(); c++) {
                var cue = cues.get(c);
                if ((found & cue.format) == 0
                        && text.regionMatches(true, i + 1 - PREFIX, cue.word, 0, cue.word.length())) {
                    found |= cue.format;
                }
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

    private static int shift(int slot, char next) {
        return ((slot << 5) | (next & 31)) & (SLOTS - 1);
    }
}
