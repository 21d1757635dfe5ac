package dev.precedent.search.query;

import dev.precedent.domain.Refusal;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.search.index.Fields;
import dev.precedent.search.index.PlainText;
import dev.precedent.search.index.Tag;
import dev.precedent.search.query.Token.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/** Builds a Lucene query from tokens. {@code -} binds tightest and {@code OR} loosest. */
final class Parser {
    private static final int LONGEST = 4000;
    private static final int MOST_WORDS = 200;
    private static final int DEEPEST = 20;

    private final List<Token> tokens;
    private final Qualifiers qualifiers;
    private final Set<List<String>> phrases = new LinkedHashSet<>();
    private int next;
    private int words;
    private boolean negated;
    private @Nullable Order order;

    Parser(String text, Vocabulary vocabulary) {
        if (text.length() > LONGEST) {
            throw tooComplex(Token.sign(Kind.END, LONGEST), LONGEST + " characters");
        }
        tokens = Lexer.tokens(PlainText.withoutTerminalCodes(text));
        qualifiers = new Qualifiers(vocabulary);
    }

    SearchQuery parse() {
        var query = anyOf(0);
        if (query == null) {
            // Punctuation alone is in no issue's words.
            boolean asked = tokens.stream().anyMatch(token -> token.kind() == Kind.TEXT);
            query = asked ? MatchNoDocsQuery.INSTANCE : MatchAllDocsQuery.INSTANCE;
        }
        var usual = phrases.isEmpty() ? Order.NEWEST : Order.RELEVANCE;
        return new SearchQuery(query, order == null ? usual : order, List.copyOf(phrases));
    }

    private @Nullable Query anyOf(int depth) {
        var alternatives = new ArrayList<Query>();
        do {
            var alternative = allOf(depth);
            if (alternative != null) {
                alternatives.add(alternative);
            }
        } while (skip(Kind.OR));
        return alternatives.isEmpty() ? null : Queries.anyOf(alternatives);
    }

    private @Nullable Query allOf(int depth) {
        var clauses = new ArrayList<BooleanClause>();
        while (!sees(Kind.OR) && !sees(Kind.CLOSE) && !sees(Kind.END)) {
            boolean not = skip(Kind.NOT);
            negated ^= not;
            var query = sees(Kind.OR) || sees(Kind.END) ? null : operand(tokens.get(next++), depth);
            negated ^= not;
            if (query != null) {
                clauses.add(new BooleanClause(query, not ? Occur.MUST_NOT : Occur.MUST));
            }
        }
        return clauses.isEmpty() ? null : Queries.allOf(clauses);
    }

    private @Nullable Query operand(Token token, int depth) {
        if (token.kind() == Kind.OPEN) {
            if (depth == DEEPEST) {
                throw tooComplex(token, DEEPEST + " levels of brackets");
            }
            var group = anyOf(depth + 1);
            skip(Kind.CLOSE);
            return group;
        }
        if (token.name().equals(Qualifiers.SORT)) {
            if (negated || order != null) {
                throw token.refused("sort: can be given once, and cannot be negated");
            }
            order = Order.parse(token);
            return null;
        }
        var field = token.kind() == Kind.TEXT ? Fields.TEXT : Qualifiers.textField(token.name());
        if (field == null) {
            var alternatives = token.alternatives();
            spend(token, alternatives.size());
            return Queries.unscored(
                    Queries.anyOf(alternatives.stream().map(qualifiers::query).toList()));
        }
        var text = new Wording(token.value(), token.quoted());
        spend(token, text.size());
        if (text.size() == 0) {
            if (token.kind() == Kind.QUALIFIER) {
                throw token.expected("a word or a \"phrase\"");
            }
            return null;
        }
        if (!negated) {
            phrases.addAll(text.phrases());
        }
        return field.equals(Fields.SIGNATURE)
                ? Queries.anyOf(List.of(Tag.FINGERPRINT.is(token.value()), text.query(field)))
                : text.query(field);
    }

    private void spend(Token token, int count) {
        words += count;
        if (words > MOST_WORDS) {
            throw tooComplex(token, MOST_WORDS + " words and qualifiers");
        }
    }

    private static Refusal tooComplex(Token token, String limit) {
        return token.refused("a query may hold " + limit + ". To look up a whole log or report, use match");
    }

    private boolean sees(Kind kind) {
        return tokens.get(next).kind() == kind;
    }

    private boolean skip(Kind kind) {
        boolean seen = sees(kind);
        if (seen) {
            next++;
        }
        return seen;
    }
}
