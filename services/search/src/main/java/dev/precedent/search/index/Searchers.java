package dev.precedent.search.index;

import java.io.IOException;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.SearcherFactory;
import org.jspecify.annotations.Nullable;

/** Makes each new view's searcher, with the columns that the last one had already. */
final class Searchers extends SearcherFactory {
    private final FacetValues values = new FacetValues();
    private @Nullable IssueSearcher latest;

    @Override
    public synchronized IndexSearcher newSearcher(IndexReader reader, @Nullable IndexReader previous)
            throws IOException {
        latest = new IssueSearcher(reader, values, latest);
        return latest;
    }
}
