package dev.precedent.application.search;

import dev.precedent.application.access.Caller;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.search.query.Search;
import dev.precedent.search.query.SearchQuery;
import org.jspecify.annotations.Nullable;

/** Searches the projects that a caller may read. */
public final class Searches {
    private final Indexer indexer;
    private final Vocabulary vocabulary;

    public Searches(Indexer indexer, Vocabulary vocabulary) {
        this.indexer = indexer;
        this.vocabulary = vocabulary;
    }

    /** Without a query it lists every issue, newest first. */
    public SearchPage search(Caller caller, @Nullable String text, @Nullable String after, int limit) {
        var query = SearchQuery.parse(text == null ? "" : text, vocabulary);
        var cursor = after == null || after.isEmpty() ? null : after;
        var answer = indexer.ask(
                caller.mark().position(), index -> Search.run(index, query, caller::mayRead, cursor, limit));
        var results = answer.value();
        return new SearchPage(
                results.hits().stream().map(SearchHit::of).toList(),
                results.next(),
                results.total(),
                results.facets(),
                answer.behind());
    }
}
