package dev.precedent.search.index;

import dev.precedent.domain.issue.IssueKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.jspecify.annotations.Nullable;

/** One unchanging view of the index, with what is worked out once for it instead of once a query. */
public final class IssueSearcher extends IndexSearcher {
    private final Map<IndexReader.CacheKey, Columns> columnsBySegment = new HashMap<>();
    private final List<Columns> columns = new ArrayList<>();
    private final FacetTable facets;
    private final IndexSearcher stable;
    private final List<LeafReaderContext> largestFirst;

    IssueSearcher(IndexReader reader, FacetValues values, @Nullable IssueSearcher previous) throws IOException {
        super(reader);
        setQueryCache(null);
        for (var leaf : reader.leaves()) {
            var segment = leaf.reader().getCoreCacheHelper().getKey();
            var known = previous == null ? null : previous.columnsBySegment.get(segment);
            columns.add(known == null ? new Columns(leaf.reader(), values) : known);
            columnsBySegment.put(segment, columns.getLast());
        }
        largestFirst = reader.leaves().stream()
                .sorted(Comparator.comparingInt(leaf -> -leaf.reader().numDocs()))
                .toList();
        facets = values.table();
        stable = new IndexSearcher(reader);
        stable.setQueryCache(null);
        stable.setSimilarity(new StableSimilarity());
    }

    public Columns columns(LeafReaderContext leaf) {
        return columns.get(leaf.ord);
    }

    public FacetTable facets() {
        return facets;
    }

    /** The same view, scored by {@link StableSimilarity} where this one scores by BM25. */
    public IndexSearcher stable() {
        return stable;
    }

    /** Empty unless one is kept for this issue, and the issue's id passes the test. */
    public Optional<Rendering> rendering(IssueKey key, LongPredicate current) throws IOException {
        var term = new Term(Fields.RENDERING, key.label());
        for (var leaf : largestFirst) {
            var docs = leaf.reader().postings(term, PostingsEnum.NONE);
            var live = leaf.reader().getLiveDocs();
            while (docs != null && docs.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                int doc = docs.docID();
                if (live == null || live.get(doc)) {
                    var values = DocValues.getBinary(leaf.reader(), Fields.RENDERING);
                    return current.test(columns(leaf).numbers(Fields.ID)[doc]) && values.advanceExact(doc)
                            ? Optional.of(Rendering.unpack(values.binaryValue()))
                            : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    /** The cards of these documents, in the same order. */
    public List<Card> cards(int... docs) throws IOException {
        // Doc values are read forwards.
        var visits = new long[docs.length];
        Arrays.setAll(visits, place -> ((long) docs[place] << Integer.SIZE) | place);
        Arrays.sort(visits);
        var cards = new Card[docs.length];
        LeafReaderContext leaf = null;
        var values = DocValues.emptyBinary();
        for (long visit : visits) {
            int doc = docs[(int) visit];
            if (leaf == null || doc >= leaf.docBase + leaf.reader().maxDoc()) {
                leaf = leafContexts.get(ReaderUtil.subIndex(doc, leafContexts));
                values = DocValues.getBinary(leaf.reader(), Fields.CARD);
            }
            cards[(int) visit] = CardFormat.read(
                    values.advanceExact(doc - leaf.docBase)
                            ? values.binaryValue()
                            : storedFields()
                                    .document(doc, Set.of(Fields.LARGE_CARD))
                                    .getBinaryValue(Fields.LARGE_CARD));
        }
        return Arrays.asList(cards);
    }
}
