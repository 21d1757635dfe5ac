package dev.precedent.search.index;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Walks through the tokens of a text. {@code MPI_getRank} gives the words {@code mpi} and {@code getrank}, one position
 * each, with the identifier {@code mpi_getrank} on top of the first and the humps {@code get} and {@code rank} on top of
 * the second. Positions thus do not depend on case, and a phrase matches however it is typed. In scripts that are
 * written without spaces, each character is a word.
 */
public final class Words {
    /** Only a {@code WORD} takes a new position. */
    public enum Kind {
        WORD,
        IDENTIFIER,
        HUMP
    }

    /** A longer run of letters, such as a memory dump, is cut into pieces of this length. */
    private static final int LONGEST_RUN = 200;

    /** Longer words in mixed case are encoded data rather than names. */
    private static final int LONGEST_WITH_HUMPS = 64;

    private static final int FIRST_UNSPACED = 0x0E00;
    private static final Set<Character.UnicodeScript> UNSPACED = Set.of(
            Character.UnicodeScript.HAN,
            Character.UnicodeScript.HIRAGANA,
            Character.UnicodeScript.KATAKANA,
            Character.UnicodeScript.HANGUL,
            Character.UnicodeScript.THAI,
            Character.UnicodeScript.LAO,
            Character.UnicodeScript.KHMER,
            Character.UnicodeScript.MYANMAR);

    private final String text;
    private int runStart;
    private int runEnd;
    private boolean identifierDue;
    private int wordEnd;
    private int nextHump;
    private Kind kind = Kind.WORD;
    private int start;
    private int end;

    public Words(String text) {
        this(text, 0);
    }

    private Words(String text, int from) {
        this.text = text;
        runEnd = from;
        wordEnd = from;
        nextHump = from;
    }

    /** Begins with the identifier or word that holds {@code offset}. */
    public static Words around(String text, int offset) {
        int from = offset;
        while (from > 0 && offset - from < LONGEST_RUN && joins(text.codePointBefore(from))) {
            from = text.offsetByCodePoints(from, -1);
        }
        return new Words(text, from);
    }

    /** Every term of a text, as the index holds them. */
    public static List<String> terms(String text) {
        var terms = new ArrayList<String>();
        for (var words = new Words(PlainText.withoutTerminalCodes(text)); words.next(); ) {
            terms.add(words.term());
        }
        return terms;
    }

    public boolean next() {
        if (identifierDue) {
            identifierDue = false;
            return token(Kind.IDENTIFIER, runStart, runEnd);
        }
        if (nextHump < wordEnd) {
            int from = nextHump;
            nextHump = humpEnd(from);
            return token(Kind.HUMP, from, nextHump);
        }
        int from = wordEnd;
        boolean first = false;
        while (from == runEnd || text.charAt(from) == '_') {
            if (from < runEnd) {
                from++;
            } else if (nextRun()) {
                from = runStart;
                first = true;
            } else {
                return false;
            }
        }
        boolean mixedCase = false;
        for (wordEnd = from + 1; wordEnd < runEnd && text.charAt(wordEnd) != '_'; wordEnd++) {
            mixedCase |= Character.isUpperCase(text.charAt(wordEnd));
        }
        identifierDue = first && wordEnd - from < runEnd - runStart;
        nextHump = mixedCase && wordEnd - from <= LONGEST_WITH_HUMPS && humpEnd(from) < wordEnd ? from : wordEnd;
        return token(Kind.WORD, from, wordEnd);
    }

    public Kind kind() {
        return kind;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public String term() {
        return Spelling.term(text, start, end);
    }

    private boolean token(Kind kind, int start, int end) {
        this.kind = kind;
        this.start = start;
        this.end = end;
        return true;
    }

    /** Finds the next run of letters, digits and underscores, or the next character that is a word by itself. */
    private boolean nextRun() {
        int at = runEnd;
        int from = at;
        while (at < text.length() && at - from < LONGEST_RUN) {
            int next = text.codePointAt(at);
            if (joins(next)) {
                at += Character.charCount(next);
            } else if (at > from) {
                break;
            } else {
                at += Character.charCount(next);
                if (standsAlone(next)) {
                    break;
                }
                from = at;
            }
        }
        runStart = from;
        runEnd = at;
        return at > from;
    }

    /** A hump begins at the R of getRank and at the P of XMLParser, but not at the U of GPUs. */
    private int humpEnd(int from) {
        for (int at = from + 1; at < wordEnd; at++) {
            if (Character.isUpperCase(text.charAt(at)) && (isLower(at - 1) || (isLower(at + 1) && isLower(at + 2)))) {
                return at;
            }
        }
        return wordEnd;
    }

    private boolean isLower(int at) {
        return at < wordEnd && Character.isLowerCase(text.charAt(at));
    }

    private static boolean joins(int character) {
        if (character < 0x80) {
            return Character.isLetterOrDigit(character) || character == '_';
        }
        int type = Character.getType(character);
        boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
        return (mark || Character.isLetterOrDigit(character)) && !standsAlone(character);
    }

    private static boolean standsAlone(int character) {
        return character >= FIRST_UNSPACED
                && (Character.isEmojiPresentation(character)
                        || UNSPACED.contains(Character.UnicodeScript.of(character)));
    }
}
