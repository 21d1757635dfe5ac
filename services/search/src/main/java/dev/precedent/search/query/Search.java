package dev.precedent.search.query;

import dev.precedent.search.index.IssueIndex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Predicate;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/** Runs queries. */
public final class Search {
    private Search() {}

    /** One page of the hits in readable projects, from the start or after an earlier page's {@link Results#next()}. */
    public static Results run(
            IssueIndex index, SearchQuery query, Predicate<String> readable, @Nullable String after, int limit) {
        var start = after == null ? Place.BEFORE_ALL : Place.parse(after, query.order());
        return index.read(searcher -> {
            var gatherer = new Gatherer(searcher, readable, query.order(), start, limit + 1);
            gather(searcher.stable(), query.lucene(), gatherer);
            var best = gatherer.best();
            var docs = new int[Math.min(limit, best.size())];
            Arrays.setAll(docs, place -> best.get(place).doc());
            var cards = searcher.cards(docs);
            var highlighter = new Highlighter(searcher, query.phrases(), docs.length);
            var hits = new ArrayList<Results.Hit>(docs.length);
            for (int place = 0; place < docs.length; place++) {
                hits.add(new Results.Hit(cards.get(place), highlighter.highlight(docs[place], cards.get(place))));
            }
            var next = best.size() > limit ? best.get(limit - 1).cursor(query.order()) : null;
            return new Results(hits, next, gatherer.total(), gatherer.facets());
        });
    }

    private static void gather(IndexSearcher searcher, Query query, Gatherer gatherer) throws IOException {
        var weight = searcher.createWeight(searcher.rewrite(query), gatherer.scoreMode(), 1);
        // Newest first: ties go to newer issues, so that fewer matches displace one another.
        for (var leaf : searcher.getLeafContexts().reversed()) {
            var scorer = weight.bulkScorer(leaf);
            if (scorer != null) {
                scorer.score(
                        gatherer.getLeafCollector(leaf), leaf.reader().getLiveDocs(), 0, DocIdSetIterator.NO_MORE_DOCS);
            }
        }
    }
}
