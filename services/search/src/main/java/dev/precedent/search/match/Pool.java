package dev.precedent.search.match;

import dev.precedent.domain.issue.IssueKey;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.util.Bits;

/** The issues within bounds for one report, by document number, and how near each is to it in time. */
final class Pool {
    /** Spans of time fall into bands that grow by an eighth, taken from the top bits of a float. */
    private static final int BAND_SHIFT = 20;

    private static final int BANDS = 512;
    private static final int SHORTEST_MILLIS = 1500;

    final IndexReader reader;
    final int[] slots;

    private final List<Columns> columns;
    private final long before;

    /** Zero for a document that is out of bounds. */
    private final short[] bands;

    private final float[] logNearer = new float[BANDS];
    private int size;

    Pool(IndexReader reader, List<Columns> columns, Report report, Bounds bounds) {
        this.reader = reader;
        this.columns = columns;
        before = bounds.beforeMillis();
        slots = new int[reader.maxDoc()];
        bands = new short[reader.maxDoc()];
        int[] counts = new int[BANDS];
        for (LeafReaderContext leaf : reader.leaves()) {
            admit(leaf, report, bounds, counts);
        }
        for (int band = 0; band < BANDS; band++) {
            size += counts[band];
            logNearer[band] = (float) Math.log(Math.max(1, size));
        }
    }

    private void admit(LeafReaderContext leaf, Report report, Bounds bounds, int[] counts) {
        Columns segment = columns.get(leaf.ord);
        System.arraycopy(segment.slots, 0, slots, leaf.docBase, segment.slots.length);
        boolean[] readable = new boolean[segment.projects.length];
        for (int i = 0; i < readable.length; i++) {
            readable[i] = bounds.readable().test(segment.projects[i]);
        }
        long at = report.at().toEpochMilli();
        Bits live = leaf.reader().getLiveDocs();
        for (int doc = 0; doc < segment.ids.length; doc++) {
            int project = segment.projectOrdinals[doc];
            if (project >= 0
                    && readable[project]
                    && segment.created[doc] < before
                    && (live == null || live.get(doc))
                    && !bounds.hidden().test(segment.ids[doc])) {
                int band = band(Math.abs(at - segment.created[doc]));
                bands[leaf.docBase + doc] = (short) band;
                counts[band]++;
            }
        }
    }

    private static int band(long millis) {
        float span = (float) Math.max(SHORTEST_MILLIS, millis);
        return (Float.floatToRawIntBits(span) - Float.floatToRawIntBits(1f)) >> BAND_SHIFT;
    }

    int size() {
        return size;
    }

    boolean contains(int doc) {
        return bands[doc] != 0;
    }

    /**
     * The logarithm of how many issues are at least as near in time. A count means the same in a busy tracker as in a
     * quiet one, and favours none of many issues that were imported at one moment.
     */
    float age(int doc) {
        return logNearer[bands[doc]];
    }

    Candidate load(int doc) throws IOException {
        LeafReaderContext leaf = reader.leaves().get(ReaderUtil.subIndex(doc, reader.leaves()));
        Columns segment = columns.get(leaf.ord);
        int local = doc - leaf.docBase;
        var profiles = DocValues.getBinary(leaf.reader(), MatchFields.PROFILE);
        var numbers = DocValues.getNumeric(leaf.reader(), MatchFields.NUMBER);
        if (!profiles.advanceExact(local) || !numbers.advanceExact(local)) {
            throw new IOException("Issue " + segment.ids[local] + " is indexed without its profile");
        }
        var key = new IssueKey(segment.projects[segment.projectOrdinals[local]], (int) numbers.longValue());
        return new Candidate(segment.ids[local], key, Profile.decode(profiles.binaryValue(), before));
    }
}
