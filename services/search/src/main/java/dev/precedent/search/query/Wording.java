package dev.precedent.search.query;

import dev.precedent.search.index.Words;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.jspecify.annotations.Nullable;

/** A word, an identifier or a quoted phrase of a query, and the ways in which a text can hold it. */
final class Wording {
    private static final float WHOLE_BOOST = 2;

    private final List<String> words = new ArrayList<>();
    private final List<String> humps = new ArrayList<>();
    private final boolean quoted;
    private @Nullable String identifier;

    Wording(String text, boolean quoted) {
        this.quoted = quoted;
        int identifierEnd = 0;
        int end = 0;
        for (var tokens = new Words(text); tokens.next(); ) {
            end = Math.max(end, tokens.end());
            if (tokens.kind() == Words.Kind.WORD) {
                words.add(tokens.term());
            } else if (tokens.kind() == Words.Kind.HUMP) {
                humps.add(tokens.term());
            } else if (words.size() == 1) {
                identifier = tokens.term();
                identifierEnd = end;
            }
        }
        if (identifierEnd < end) {
            identifier = null;
        }
        if (quoted || words.size() > 1) {
            humps.clear();
        }
    }

    int size() {
        return words.size();
    }

    List<List<String>> phrases() {
        return humps.isEmpty() ? List.of(words) : List.of(words, humps);
    }

    /** An identifier also matches within a longer one and as separate words, unless it is quoted. Whole ranks first. */
    Query query(String field) {
        if (identifier != null) {
            var whole = new TermQuery(new Term(field, identifier));
            return quoted ? whole : Queries.anyOf(List.of(new BoostQuery(whole, WHOLE_BOOST), phrase(field, words, 1)));
        }
        var whole = phrase(field, words, 1);
        return humps.isEmpty()
                ? whole
                : Queries.anyOf(
                        List.of(new BoostQuery(whole, WHOLE_BOOST), phrase(field, humps, 0), phrase(field, humps, 1)));
    }

    /** With a step of 0, the terms are humps of one word. */
    private static Query phrase(String field, List<String> terms, int step) {
        if (terms.size() == 1) {
            return new TermQuery(new Term(field, terms.getFirst()));
        }
        var phrase = new PhraseQuery.Builder();
        for (int at = 0; at < terms.size(); at++) {
            phrase.add(new Term(field, terms.get(at)), at * step);
        }
        return phrase.build();
    }
}
