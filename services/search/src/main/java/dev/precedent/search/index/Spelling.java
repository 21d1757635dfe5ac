package dev.precedent.search.index;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.ext.EnglishStemmer;

/** Turns a word into its term: lower case, without accents, and stemmed if it could be English. */
public final class Spelling {
    /** Shorter ones are mostly acronyms: TLS, iOS. */
    private static final int SHORTEST_STEMMED = 4;

    private static final int LONGEST_REMEMBERED = 32;
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f]");

    private record Known(String word, String term) {}

    /** Stemming costs ten times this look-up. Threads may race here: entries are immutable, and a lost one is remade. */
    private static final @Nullable Known[] RECENT = new Known[1 << 16];

    private static final char[] FOLDED_ASCII = new char[0x80];

    static {
        for (char letter = 0; letter < FOLDED_ASCII.length; letter++) {
            FOLDED_ASCII[letter] = fold(letter);
        }
    }

    private Spelling() {}

    static String term(String text, int start, int end) {
        int length = end - start;
        if (length > LONGEST_REMEMBERED) {
            return term(text.substring(start, end));
        }
        int hash = 0;
        for (int at = start; at < end; at++) {
            hash = 31 * hash + text.charAt(at);
        }
        int slot = (hash ^ (hash >>> 16)) & (RECENT.length - 1);
        var known = RECENT[slot];
        if (known == null || known.word.length() != length || !text.startsWith(known.word, start)) {
            var word = text.substring(start, end);
            known = new Known(word, term(word));
            RECENT[slot] = known;
        }
        return known.term;
    }

    /** In lower case and without accents, character for character, so that offsets carry over. */
    public static String fold(String text) {
        var chars = text.toCharArray();
        for (int at = 0; at < chars.length; at++) {
            char next = chars[at];
            chars[at] = next < FOLDED_ASCII.length ? FOLDED_ASCII[next] : fold(next);
        }
        return new String(chars);
    }

    /** What the {@link #fold folded} forms of a term's words begin with. Stemming may have put an e or an i last. */
    public static String beginning(String term) {
        boolean mayDiffer = term.length() >= 3 && (term.endsWith("e") || term.endsWith("i"));
        return mayDiffer ? term.substring(0, term.length() - 1) : term;
    }

    private static char fold(char letter) {
        char[] lower = {Character.toLowerCase(Character.toUpperCase(letter))};
        var ascii = new char[4];
        return ASCIIFoldingFilter.foldToASCII(lower, 0, ascii, 0, 1) == 1 ? ascii[0] : lower[0];
    }

    private static String term(String word) {
        boolean ascii = true;
        boolean letters = true;
        for (int at = 0; at < word.length(); at++) {
            char next = word.charAt(at);
            ascii &= next < 0x80;
            letters &= Character.isLetter(next) || next >= 0x80;
        }
        var folded = ascii
                ? word.toLowerCase(Locale.ROOT)
                : ACCENTS.matcher(fold(Normalizer.normalize(word, Normalizer.Form.NFKC)))
                        .replaceAll("");
        if (!letters || folded.length() < SHORTEST_STEMMED) {
            return folded;
        }
        var stemmer = new EnglishStemmer();
        stemmer.setCurrent(folded);
        stemmer.stem();
        return stemmer.getCurrent();
    }
}
