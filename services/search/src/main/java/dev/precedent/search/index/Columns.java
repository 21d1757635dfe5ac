package dev.precedent.search.index;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.IntsRefBuilder;

/** What a search reads for every match in one segment, as plain arrays: about 60 bytes an issue. */
public final class Columns {
    private static final List<String> NUMBERS =
            List.of(Fields.ID, Fields.CREATED, Fields.UPDATED, Fields.COMMENT_COUNT, Fields.OCCURRENCES);

    private final Map<String, long[]> numbers = new HashMap<>();
    private final int[] projects;
    private final int[] facetStarts;
    private final int[] facets;

    Columns(LeafReader segment, FacetValues values) throws IOException {
        int size = segment.maxDoc();
        for (var field : NUMBERS) {
            var column = new long[size];
            var stored = DocValues.getNumeric(segment, field);
            while (stored.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                column[stored.docID()] = stored.longValue();
            }
            numbers.put(field, column);
        }
        var stored = DocValues.getSortedSet(segment, Fields.FACETS);
        var ordinals = new int[Math.toIntExact(stored.getValueCount())];
        var isProject = new boolean[ordinals.length];
        for (int local = 0; local < ordinals.length; local++) {
            ordinals[local] = values.ordinal(stored.lookupOrd(local));
            isProject[local] = values.isProject(ordinals[local]);
        }
        projects = new int[size];
        facetStarts = new int[size + 1];
        var all = new IntsRefBuilder();
        for (int doc = 0; doc < size; doc++) {
            for (int left = stored.advanceExact(doc) ? stored.docValueCount() : 0; left > 0; left--) {
                int local = (int) stored.nextOrd();
                all.append(ordinals[local]);
                if (isProject[local]) {
                    projects[doc] = ordinals[local];
                }
            }
            facetStarts[doc + 1] = all.length();
        }
        facets = Arrays.copyOf(all.ints(), all.length());
    }

    /** The values of the id, a date or a count, by document. The array is shared: do not write to it. */
    public long[] numbers(String field) {
        return Objects.requireNonNull(numbers.get(field), field);
    }

    /** The document's project, by its number in the {@link FacetTable}. */
    public int project(int doc) {
        return projects[doc];
    }

    /** Adds one to the count of each of the document's facet values. */
    public void count(int doc, int[] counts) {
        for (int at = facetStarts[doc], end = facetStarts[doc + 1]; at < end; at++) {
            counts[facets[at]]++;
        }
    }
}
