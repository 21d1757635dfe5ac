package dev.precedent.search.query;

import dev.precedent.search.query.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Cuts a query into tokens. People paste error lines, so whatever is not clearly syntax is text. */
final class Lexer {
    private static final String QUOTES = "\"“”";

    private final String query;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int depth;

    private Lexer(String query) {
        this.query = query;
    }

    /** No bracket is closed that was not opened, and the last token is {@code END}. */
    static List<Token> tokens(String query) {
        var lexer = new Lexer(query);
        while (lexer.at < query.length()) {
            lexer.next();
        }
        lexer.tokens.add(Token.sign(Kind.END, query.length()));
        return lexer.tokens;
    }

    private void next() {
        char next = query.charAt(at);
        if (isSpace(at) || (next == ')' && depth == 0)) {
            at++;
        } else if (next == '(' || next == ')') {
            depth += next == '(' ? 1 : -1;
            tokens.add(Token.sign(next == '(' ? Kind.OPEN : Kind.CLOSE, at++));
        } else if (next == '-' && negates(at + 1)) {
            tokens.add(Token.sign(Kind.NOT, at++));
        } else if (isQuote(at) && closingQuote() >= 0) {
            tokens.add(quoted(Kind.TEXT, ""));
        } else if (!qualifier()) {
            var word = bare(Kind.TEXT, "");
            if (word.value().equals("OR")) {
                tokens.add(Token.sign(Kind.OR, word.offset()));
            } else if (!word.value().equals("AND")) {
                tokens.add(word);
            }
        }
    }

    /** Not so in {@code --flag}, {@code -1} or {@code a - b}. */
    private boolean negates(int operand) {
        return operand < query.length()
                && (Character.isLetter(query.codePointAt(operand))
                        || "(_".indexOf(query.charAt(operand)) >= 0
                        || isQuote(operand));
    }

    /** Not so in {@code sort::merge} or {@code exit status: 1}. */
    private boolean qualifier() {
        int colon = at;
        while (colon < query.length() && (Character.isLetter(query.charAt(colon)) || query.charAt(colon) == '-')) {
            colon++;
        }
        var name = query.substring(at, colon).toLowerCase(Locale.ROOT);
        if (!query.startsWith(":", colon) || query.startsWith("::", colon) || !Qualifiers.exists(name)) {
            return false;
        }
        int value = colon + 1;
        if (value == query.length() || isSpace(value)) {
            boolean amidText = !query.substring(value).isBlank()
                    || (!tokens.isEmpty() && tokens.getLast().kind() == Kind.TEXT);
            if (amidText) {
                return false;
            }
        }
        at = value;
        if (isQuote(at) && closingQuote() < 0) {
            throw Token.sign(Kind.QUALIFIER, at).refused("this quote is never closed");
        }
        tokens.add(isQuote(at) ? quoted(Kind.QUALIFIER, name) : bare(Kind.QUALIFIER, name));
        return true;
    }

    private Token quoted(Kind kind, String name) {
        int start = at + 1;
        at = closingQuote() + 1;
        return new Token(kind, start, name, query.substring(start, at - 1), true);
    }

    /** Runs to a space, or to a bracket that closes a group. Those of {@code rank_n()} are its own. */
    private Token bare(Kind kind, String name) {
        int start = at;
        for (int own = 0; at < query.length() && !isSpace(at); at++) {
            if (query.charAt(at) == '(') {
                own++;
            } else if (query.charAt(at) == ')' && --own < 0 && depth > 0) {
                break;
            }
        }
        return new Token(kind, start, name, query.substring(start, at), false);
    }

    private int closingQuote() {
        for (int end = at + 1; end < query.length(); end++) {
            if (isQuote(end)) {
                return end;
            }
        }
        return -1;
    }

    private boolean isQuote(int offset) {
        return offset < query.length() && QUOTES.indexOf(query.charAt(offset)) >= 0;
    }

    private boolean isSpace(int offset) {
        return query.charAt(offset) <= ' ' || Character.isSpaceChar(query.charAt(offset));
    }
}
