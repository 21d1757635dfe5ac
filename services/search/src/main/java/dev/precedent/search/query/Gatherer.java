package dev.precedent.search.query;

import dev.precedent.search.index.Facet;
import dev.precedent.search.index.FacetTable;
import dev.precedent.search.index.Fields;
import dev.precedent.search.index.IssueSearcher;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Collector;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.search.ScoreMode;
import org.jspecify.annotations.Nullable;

/** In one pass over the matches, drops those that may not be read, counts the rest and keeps the best after a cursor. */
final class Gatherer implements Collector {
    private static final int VALUES_PER_FACET = 20;

    private final IssueSearcher searcher;
    private final Order order;
    private final Place after;
    private final int wanted;
    private final boolean[] shown;
    private final int[] counts;
    private final PriorityQueue<Place> best = new PriorityQueue<>();
    private Place toBeat = Place.AFTER_ALL;
    private int total;

    Gatherer(IssueSearcher searcher, Predicate<String> readable, Order order, Place after, int wanted) {
        this.searcher = searcher;
        this.order = order;
        this.after = after;
        this.wanted = wanted;
        counts = new int[searcher.facets().size()];
        shown = searcher.facets().projects(readable);
    }

    @Override
    public ScoreMode scoreMode() {
        return order.field() == null ? ScoreMode.COMPLETE : ScoreMode.COMPLETE_NO_SCORES;
    }

    @Override
    public LeafCollector getLeafCollector(LeafReaderContext leaf) {
        var columns = searcher.columns(leaf);
        long[] ids = columns.numbers(Fields.ID);
        long[] keys = order.field() == null ? null : columns.numbers(order.field());
        long direction = order.ascending() ? -1 : 1;
        return new LeafCollector() {
            private @Nullable Scorable scorer;

            @Override
            public void setScorer(Scorable scorer) {
                this.scorer = scorer;
            }

            @Override
            public void collect(int doc) throws IOException {
                if (!shown[columns.project(doc)]) {
                    return;
                }
                total++;
                columns.count(doc, counts);
                long key = keys == null
                        ? Float.floatToRawIntBits(Objects.requireNonNull(scorer).score())
                        : direction * keys[doc];
                if (key >= toBeat.key()) {
                    offer(key, direction * ids[doc], leaf.docBase + doc);
                }
            }
        };
    }

    int total() {
        return total;
    }

    List<Place> best() {
        var places = new ArrayList<>(best);
        places.sort(Comparator.reverseOrder());
        return places;
    }

    Map<String, List<FacetTable.Count>> facets() {
        var facets = new LinkedHashMap<String, List<FacetTable.Count>>();
        for (var facet : Facet.values()) {
            facets.put(facet.id(), searcher.facets().top(facet, counts, VALUES_PER_FACET));
        }
        return facets;
    }

    private void offer(long key, long tieBreak, int doc) {
        if (toBeat.compareTo(key, tieBreak) < 0 && after.compareTo(key, tieBreak) > 0) {
            if (best.size() == wanted) {
                best.remove();
            }
            best.add(new Place(key, tieBreak, doc));
            if (best.size() == wanted) {
                toBeat = best.element();
            }
        }
    }
}
