package dev.precedent.reader.mention;

import dev.precedent.reader.mention.Token.Kind;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts a stretch of text into tokens in one pass. Settings and references are found here, since they span signs. */
final class Lexer {
    private static final int LONGEST_CODE = 300;
    private static final List<String> ASCII =
            IntStream.range(0, 128).mapToObj(Character::toString).toList();
    private static final Pattern QUALIFIER = Pattern.compile(
            "(?i)(?:\\.x|[-.]?(?:rc|alpha|beta|dev|pre|post|preview|canary|m|cr|ea)\\.?\\d{1,8}|-(?:rc|alpha|beta)-\\d{1,2}(?![-.]\\d)|(?:a|b|p|u|_)\\d{1,4}"
                    + "|[-.](?:final(?!\\.\\d)|release|ga|snapshot|nightly|dev|pre|beta|alpha|rc|ea|jre)|[a-w](?![-+]\\d))(?![a-z0-9])");
    private static final Map<String, String> CONTRACTIONS =
            Map.of("t", "not", "ve", "have", "ll", "will", "d", "would", "s", "is", "m", "am", "re", "are");
    private static final Map<String, String> BEFORE_NOT = Map.of("ca", "can", "wo", "will", "ai", "is");
    private static final Map<String, String> UNPUNCTUATED = Map.of(
            "cannot", "can", "cant", "can", "wont", "will", "doesnt", "does", "didnt", "did", "dont", "do", "isnt",
            "is", "havent", "have", "couldnt", "could");

    private static final Map<String, String> EMOJI = Map.of(
            ":x:",
            "❌",
            ":red_circle:",
            "❌",
            ":heavy_check_mark:",
            "✅",
            ":white_check_mark:",
            "✅",
            ":green_circle:",
            "✅",
            ":+1:",
            "👍",
            ":tada:",
            "🎉");

    private final String text;
    private final boolean typed;
    private final List<Token> tokens = new ArrayList<>();
    private int at;

    private Lexer(String text, boolean typed) {
        this.text = text;
        this.typed = typed;
    }

    /** @param typed whether a person wrote this, so that it may hold settings and references */
    static List<Token> tokens(String text, int start, int end, boolean typed) {
        var lexer = new Lexer(text, typed);
        lexer.scan(start, end, false);
        return lexer.tokens;
    }

    private void scan(int start, int end, boolean inCode) {
        at = start;
        while (at < end) {
            char c = text.charAt(at);
            if (c <= ' ') {
                at++;
            } else if (c == '`' && typed && !inCode) {
                code(end);
            } else if (!beginsChunk(start) || !special(end, inCode)) {
                plain(c, end);
            }
        }
    }

    private boolean beginsChunk(int start) {
        return at == start || " \t\n(['\"*~`<{|".indexOf(text.charAt(at - 1)) >= 0;
    }

    private boolean special(int end, boolean inCode) {
        var found = Links.at(text, at, end, typed);
        boolean suffix = !inCode && at > 0 && text.startsWith("`-", at - 1);
        if (found == null && typed && !suffix) {
            found = Settings.at(text, at, end, inCode);
        }
        if (found != null) {
            tokens.add(found);
            at = found.end();
        }
        return found != null;
    }

    private void code(int end) {
        int open = at;
        while (open < end && text.charAt(open) == '`') {
            open++;
        }
        int close = open;
        int limit = Math.min(end, open + LONGEST_CODE);
        // Some close a backtick with an apostrophe, as GNU tools do.
        while (close < limit && text.charAt(close) != '`' && !closesGnuQuote(open, close, limit)) {
            close++;
        }
        if (close == limit) {
            at = open;
            return;
        }
        var spelledOut = text.startsWith("` ", close) ? Settings.spelledOut(text, open, end) : null;
        if (spelledOut != null && spelledOut.end() > close) {
            tokens.add(spelledOut);
            at = spelledOut.end() < end && text.charAt(spelledOut.end()) == '`'
                    ? spelledOut.end() + 1
                    : spelledOut.end();
            return;
        }
        var whole = Settings.ofCode(text, open, close);
        if (whole == null) {
            scan(open, close, true);
        } else {
            tokens.add(whole);
        }
        at = close + 1;
        while (at < end && text.charAt(at) == '`') {
            at++;
        }
    }

    private boolean closesGnuQuote(int open, int close, int limit) {
        return text.charAt(close) == '\'' && close > open && text.indexOf('`', close, limit) < 0;
    }

    private void plain(char c, int end) {
        if (isDigit(c)) {
            number(at, end);
        } else if (isLetter(c)) {
            word(end);
        } else if (at + 1 < end && (c == '-' || c == '=') && text.charAt(at + 1) == '>') {
            add(Kind.SIGN, "→", at, at + 2);
        } else if (c != ':' || !typed || !emoji(end)) {
            int next = at + Character.charCount(text.codePointAt(at));
            add(Kind.SIGN, c < ASCII.size() ? ASCII.get(c) : text.substring(at, next), at, next);
        }
    }

    private boolean emoji(int end) {
        for (var code : EMOJI.entrySet()) {
            if (text.startsWith(code.getKey(), at) && at + code.getKey().length() <= end) {
                add(Kind.SIGN, code.getValue(), at, at + code.getKey().length());
                return true;
            }
        }
        return false;
    }

    private void word(int end) {
        int start = at;
        int stop = wordEnd(start, end);
        int digits = stop;
        while (isDigit(text.charAt(digits - 1))) {
            digits--;
        }
        boolean dotted = digits < stop && dotThenDigit(stop, end);
        boolean prefixed = digits == start + 1 && digits < stop && Character.toLowerCase(text.charAt(start)) == 'v';
        if (prefixed && (dotted || stop - digits <= 2 || stop - digits == 4)) {
            at = digits;
            number(start, end);
        } else if (dotted && !text.startsWith("x86_64", start)) {
            add(Kind.WORD, Words.lower(text, start, digits), start, digits);
        } else if (text.startsWith("++", stop) && stop + 2 <= end) {
            add(Kind.WORD, Words.lower(text, start, stop + 2), start, stop + 2);
        } else {
            spellOut(start, stop, end);
        }
    }

    private void spellOut(int start, int stop, int end) {
        var word = Words.lower(text, start, stop);
        if (stop + 1 < end && text.charAt(stop) == '\'') {
            int tail = wordEnd(stop + 1, end);
            var full = CONTRACTIONS.get(Words.lower(text, stop + 1, tail));
            if (full != null) {
                var stem = full.equals("not") ? word.substring(0, word.length() - 1) : word;
                add(Kind.WORD, BEFORE_NOT.getOrDefault(stem, stem), start, stop);
                add(Kind.WORD, full, stop, tail);
                return;
            }
        }
        var verb = UNPUNCTUATED.get(word);
        add(Kind.WORD, verb == null ? word : verb, start, stop);
        if (verb != null) {
            add(Kind.WORD, "not", stop, stop);
        }
    }

    /** {@code start} is that of a leading v, if there is one. */
    private void number(int start, int end) {
        int digits = at;
        int stop = at;
        while (stop < end && (isDigit(text.charAt(stop)) || dotThenDigit(stop, end))) {
            stop++;
        }
        boolean dotted = text.indexOf('.', digits, stop) >= 0;
        if (stop < end && text.charAt(stop) != ' ' && (dotted || text.regionMatches(true, stop, ".x", 0, 2))) {
            var qualifier = QUALIFIER.matcher(text).region(stop, end);
            stop = qualifier.lookingAt() ? qualifier.end() : stop;
        }
        if (!dotted && stop < end && isLetter(text.charAt(stop))) {
            stop = wordEnd(stop, end);
            add(Kind.WORD, Words.lower(text, start, stop), start, stop);
        } else {
            add(Kind.NUMBER, text.substring(digits, stop), start, stop);
        }
    }

    private boolean dotThenDigit(int index, int end) {
        return index + 1 < end && text.charAt(index) == '.' && isDigit(text.charAt(index + 1));
    }

    private int wordEnd(int from, int end) {
        int stop = from;
        while (stop < end && (isLetter(text.charAt(stop)) || isDigit(text.charAt(stop)) || text.charAt(stop) == '_')) {
            stop++;
        }
        return stop;
    }

    private void add(Kind kind, String word, int start, int end) {
        boolean glued = start > 0 && text.charAt(start - 1) > ' ' && text.charAt(start - 1) != '`';
        tokens.add(new Token(kind, word, start, end, glued, null));
        at = end;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Scripts that are written without spaces are left out, so that a Latin name inside them stands alone. */
    static boolean isLetter(char c) {
        return c < 0x2000 && Character.isLetter(c);
    }
}
