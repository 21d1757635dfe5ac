package dev.precedent.reader.mention;

import dev.precedent.reader.mention.Token.Kind;
import dev.precedent.reader.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tokens over their text, where looking past either end finds an empty sign. */
record Tokens(String text, List<Token> list) {
    private static final Pattern PRIVATE_ADDRESS = Pattern.compile("(?:0|10|127|172|192\\.168)\\.");
    private static final Pattern GROUPED_DIGITS = Pattern.compile("\\d{1,3}\\.\\d{3}(?:\\.\\d{3})++");
    private static final Token NOTHING = new Token(Kind.SIGN, "", 0, 0, false, null);

    Token at(int index) {
        return index >= 0 && index < list.size() ? list.get(index) : NOTHING;
    }

    String written(int from, int to) {
        return text.substring(at(from).start(), at(to - 1).end());
    }

    boolean isWord(int index) {
        return at(index).kind() == Kind.WORD;
    }

    boolean isNumber(int index) {
        return at(index).kind() == Kind.NUMBER;
    }

    /** Whether one of {@code signs} stands here with no space on either side. */
    boolean joins(int index, String signs) {
        return at(index).isSign(signs) && at(index).glued() && at(index + 1).glued();
    }

    /** Whether the number here is written as v1.2. */
    boolean hasV(int index) {
        return isNumber(index) && !Lexer.isDigit(text.charAt(at(index).start()));
    }

    int dots(int index) {
        var word = at(index).word();
        int dots = 0;
        for (int dot = word.indexOf('.'); dot >= 0; dot = word.indexOf('.', dot + 1)) {
            dots++;
        }
        return dots;
    }

    /** Whether the version between these tokens is a limit, as in "older than 1.2" and "1.2+", and not one that was run. */
    boolean isBound(int from, int to) {
        int before = at(from - 1).isAny("to", "version") ? from - 2 : from - 1;
        boolean plus = at(to).isSign("+")
                && at(to).glued()
                && !(at(to + 1).glued() && at(to + 1).kind() != Kind.SIGN);
        boolean open = at(to).is("or") && at(to + 1).isAny("higher", "later", "newer", "above", "greater");
        return plus || open || Words.BOUND.has(at(before).word());
    }

    boolean isQuantity(int index) {
        if (hasV(index) || dots(index) > 1) {
            return GROUPED_DIGITS.matcher(at(index).word()).matches();
        }
        var number = at(index).word().toLowerCase(Locale.ROOT);
        var next = at(index + 1);
        boolean suffixed = Words.UNIT.has(number.substring(number.length() - 1)) && !number.endsWith(".x");
        boolean rate = isWord(index + 1)
                && joins(index + 2, "/")
                && Words.UNIT.has(at(index + 3).word());
        return suffixed || rate || Words.UNIT.has(next.word()) || (next.glued() && isWord(index + 1));
    }

    /** Four numbers are a version, as libfabric's 1.15.2.0, unless they are a private address or stand as one would. */
    boolean isAddress(int index) {
        return dots(index) == 3
                && at(index).word().chars().noneMatch(Character::isLetter)
                && (joins(index + 1, ":<")
                        || joins(index - 1, "@:")
                        || PRIVATE_ADDRESS.matcher(at(index).word()).lookingAt());
    }

    /** Whether a name is also just a word, as "go" and "node" are. */
    boolean isEverydayWord(int from, int to) {
        var word = at(from).word();
        return to == from + 1 && (word.length() < 2 || Words.everyday(word));
    }
}
