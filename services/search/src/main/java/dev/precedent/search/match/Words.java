package dev.precedent.search.match;

import java.util.List;
import java.util.Locale;
import org.apache.lucene.analysis.CharArraySet;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.ext.EnglishStemmer;

/** Splits text into stemmed words. An identifier comes whole and by its parts; addresses and long numbers are left out. */
final class Words {
    /** Takes each term with the spelling that it had in the text. */
    interface Sink {
        void accept(int term, String spelling, boolean identifier);
    }

    private static final int LONGEST = 80;
    private static final int LONGEST_NUMBER = 6;
    private static final CharArraySet STOP = new CharArraySet(
            List.of(("a an and are as at be been but by can could did do does for from had has have he how i if in into"
                            + " is it its me my of on or our s should so such t that the their them then there these they"
                            + " this to us was we were what when which while who will with would you your"
                            + " div href nbsp quot noformat http https www com")
                    .split(" ", -1)),
            false);

    private record Stemmed(String spelling, int term, boolean stopWord) {}

    /** Stemming is a quarter of indexing, and most words recur. Entries are immutable, so threads need no lock. */
    private static final @Nullable Stemmed[] RECENT = new Stemmed[1 << 15];

    private final EnglishStemmer stemmer = new EnglishStemmer();
    private final Sink sink;

    private Words(Sink sink) {
        this.sink = sink;
    }

    static void scan(String text, Sink sink) {
        new Words(sink).scan(text);
    }

    /** Terms are kept as hashes. Those of different kinds, such as frames and words, never meet. */
    static int term(char kind, String text) {
        int hash = 0x811c9dc5 ^ kind;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash * 0x01000193) ^ text.charAt(i);
        }
        hash *= 0x9e3779b1;
        return hash ^ (hash >>> 15);
    }

    private void scan(String text) {
        int start = 0;
        while (start < text.length()) {
            char first = text.charAt(start);
            int end = start + 1;
            if (Character.isIdeographic(first)) {
                emit(text.substring(start, end), false);
            } else if (inName(first)) {
                while (end < text.length() && continues(text, end)) {
                    end++;
                }
                compound(text.substring(start, end));
            }
            start = end;
        }
    }

    private static boolean inName(char c) {
        return c == '_' || (Character.isLetterOrDigit(c) && !Character.isIdeographic(c));
    }

    private static boolean continues(String text, int at) {
        char c = text.charAt(at);
        return inName(c) || ((c == '.' || c == '-') && at + 1 < text.length() && inName(text.charAt(at + 1)));
    }

    /** Such as {@code mlx5_log.c}, {@code 1.16.0} or {@code ui.ListView}. */
    private void compound(String token) {
        int start = 0;
        for (int end = 0; end <= token.length(); end++) {
            if (end == token.length() || token.charAt(end) == '.' || token.charAt(end) == '-') {
                if (end == token.length() && start > 0) {
                    emit(token, true);
                }
                name(token.substring(start, end));
                start = end + 1;
            }
        }
    }

    private void name(String name) {
        if (isNoise(name)) {
            return;
        }
        int start = 0;
        for (int at = 0; at < name.length(); at++) {
            boolean underscore = name.charAt(at) == '_';
            if (underscore || (at > start + 1 && startsHump(name, at))) {
                emit(name.substring(start, at), false);
                start = underscore ? at + 1 : at;
            }
        }
        if (start > 0) {
            emit(name.substring(start), false);
        }
        emit(name, start > 0);
    }

    private static boolean startsHump(String name, int at) {
        return Character.isUpperCase(name.charAt(at))
                && (Character.isLowerCase(name.charAt(at - 1))
                        || (at + 2 < name.length() && Character.isLowerCase(name.charAt(at + 1))));
    }

    private static boolean isNoise(String name) {
        if (name.length() <= LONGEST_NUMBER) {
            return false;
        }
        for (int i = name.startsWith("0x") ? 2 : 0; i < name.length(); i++) {
            if (Character.digit(name.charAt(i), 16) < 0) {
                return false;
            }
        }
        return true;
    }

    private void emit(String spelling, boolean identifier) {
        if (spelling.isEmpty() || spelling.length() > LONGEST) {
            return;
        }
        int cell = spelling.hashCode() & (RECENT.length - 1);
        Stemmed known = RECENT[cell];
        if (known == null || !known.spelling.equals(spelling)) {
            known = stem(spelling);
            RECENT[cell] = known;
        }
        if (!known.stopWord) {
            sink.accept(known.term, spelling, identifier);
        }
    }

    private Stemmed stem(String spelling) {
        String word = spelling.toLowerCase(Locale.ROOT);
        boolean stopWord = STOP.contains(word);
        if (word.length() > 3) {
            stemmer.setCurrent(word);
            stemmer.stem();
            word = stemmer.getCurrent();
        }
        return new Stemmed(spelling, term('w', word), stopWord);
    }
}
