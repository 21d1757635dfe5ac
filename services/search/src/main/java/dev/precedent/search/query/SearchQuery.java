package dev.precedent.search.query;

import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.search.index.Fields;
import dev.precedent.search.index.IssueIndex;
import dev.precedent.search.index.Tag;
import java.util.List;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;

/** A query that has been understood. It holds nothing of an index, so it can be kept and used again. */
public final class SearchQuery {
    private final Query lucene;
    private final Order order;
    private final List<List<String>> phrases;

    SearchQuery(Query lucene, Order order, List<List<String>> phrases) {
        this.lucene = lucene;
        this.order = order;
        this.phrases = phrases;
    }

    /**
     * Reads the query language. An empty query matches everything.
     *
     * @throws Refusal that says where, for a malformed qualifier or a query past the limits
     */
    public static SearchQuery parse(String text, Vocabulary vocabulary) {
        return new Parser(text, vocabulary).parse();
    }

    /** The issues that have any of these values of {@link Tag#FLAG}, newest first. */
    public static SearchQuery flagged(List<String> flags) {
        return new SearchQuery(Tag.FLAG.isAnyOf(flags), Order.NEWEST, List.of());
    }

    /** Whether a text is plainly a query, and not pasted words. */
    public static boolean hasQualifier(String text) {
        return Lexer.tokens(text).stream().anyMatch(token -> token.kind() == Token.Kind.QUALIFIER);
    }

    /** Whether the issue with this id, as the index has it now, is among the query's hits. */
    public boolean matches(IssueIndex index, long issue) {
        var both = new BooleanQuery.Builder()
                .add(new TermQuery(Fields.id(issue)), BooleanClause.Occur.FILTER)
                .add(lucene, BooleanClause.Occur.FILTER)
                .build();
        return index.read(searcher -> searcher.count(both) > 0);
    }

    Query lucene() {
        return lucene;
    }

    Order order() {
        return order;
    }

    /** The runs of terms to highlight. */
    List<List<String>> phrases() {
        return phrases;
    }
}
