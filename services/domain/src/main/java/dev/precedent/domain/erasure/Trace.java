package dev.precedent.domain.erasure;

import dev.precedent.domain.Digests;
import java.util.BitSet;

/**
 * Recognises an erased text without holding it. Case and the kind and amount of white space make no difference.
 *
 * @param length of the folded text
 * @param sieve a few bits of a rolling hash, so that the digest is computed only at likely places
 */
public record Trace(Kind kind, int length, int sieve, String salt, String digest) {
    public static final char MASK = '█';

    private static final long BASE = 0x9E3779B97F4A7C15L;
    private static final int SIEVE_BITS = 16;

    /** Where the text counts. */
    public enum Kind {
        ANYWHERE,
        /** Not inside a longer name or address. */
        WORD,
        /** A word that begins with {@code @}. */
        MENTION
    }

    public static Trace of(Kind kind, String text, String salt) {
        var folded = Folded.of(text.strip());
        long hash = 0;
        for (int i = 0; i < folded.text.length(); i++) {
            hash = (hash + folded.text.charAt(i)) * BASE;
        }
        return new Trace(kind, folded.text.length(), sieveOf(hash), salt, Digests.sha256(salt + folded.text));
    }

    /** Whether the whole of this name is the erased text. */
    public boolean is(String name) {
        return name.length() >= length && equals(of(kind, name, salt));
    }

    /** Covers each occurrence with as many {@link #MASK}s, so that offsets into the text stay valid. */
    public String mask(String text) {
        if (text.length() < length || (kind == Kind.MENTION && text.indexOf('@') < 0)) {
            return text;
        }
        var folded = Folded.of(text);
        var covered = new BitSet();
        long hash = 0;
        long leaving = 1;
        for (int end = 1, free = 0; end <= folded.text.length(); end++) {
            int start = end - length;
            if (start <= 0) {
                leaving *= BASE;
            } else {
                hash -= folded.text.charAt(start - 1) * leaving;
            }
            hash = (hash + folded.text.charAt(end - 1)) * BASE;
            if (start >= free && sieveOf(hash) == sieve && standsAt(folded.text, start, end)) {
                covered.set(start, end);
                free = end;
            }
        }
        return covered.isEmpty() ? text : cover(text, folded.unfold(covered, text.length()));
    }

    static String cover(String text, BitSet places) {
        var chars = text.toCharArray();
        places.stream().forEach(at -> chars[at] = MASK);
        return new String(chars);
    }

    private boolean standsAt(String folded, int start, int end) {
        return (kind == Kind.ANYWHERE || !(continues(folded, start - 1, -1) || continues(folded, end, 1)))
                && Digests.sha256(salt + folded.substring(start, end)).equals(digest);
    }

    /** A dot or a hyphen belongs to a name only when more of the name follows. */
    private static boolean continues(String text, int at, int step) {
        int next = at >= 0 && at < text.length() && ".-_".indexOf(text.charAt(at)) >= 0 ? at + step : at;
        return next >= 0 && next < text.length() && Character.isLetterOrDigit(text.charAt(next));
    }

    private static int sieveOf(long hash) {
        return (int) (hash >>> (Long.SIZE - SIEVE_BITS));
    }

    /** A text in lower case with one space for each run of white space, and the places that were left out. */
    private record Folded(String text, BitSet dropped) {
        static Folded of(String text) {
            var folded = new StringBuilder(text.length());
            var dropped = new BitSet();
            boolean afterSpace = false;
            for (int i = 0; i < text.length(); i++) {
                boolean space = Character.isWhitespace(text.charAt(i));
                if (space && afterSpace) {
                    dropped.set(i);
                } else {
                    folded.append(space ? ' ' : Character.toLowerCase(text.charAt(i)));
                }
                afterSpace = space;
            }
            return new Folded(folded.toString(), dropped);
        }

        BitSet unfold(BitSet places, int originalLength) {
            var original = new BitSet();
            for (int i = 0, at = -1; i < originalLength; i++) {
                at += dropped.get(i) ? 0 : 1;
                original.set(i, places.get(at));
            }
            return original;
        }
    }
}
