package dev.precedent.search.match;

import java.io.IOException;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;

/** Roughly what share of all issues holds each term. A table without keys: terms that collide add up. */
final class Census {
    private static final int CELLS = 1 << 20;

    /** Counts this low are not told apart, so that no weight shows whether some unreadable issue holds a word. */
    private static final int BLUR = 4;

    private final float[] shares = new float[CELLS];
    private final long postings;

    Census(IndexReader reader) throws IOException {
        postings = reader.getSumDocFreq(MatchFields.TERMS);
        for (LeafReaderContext leaf : reader.leaves()) {
            TermsEnum terms = org.apache.lucene.index.Terms.getTerms(leaf.reader(), MatchFields.TERMS)
                    .iterator();
            for (BytesRef term = terms.next(); term != null; term = terms.next()) {
                shares[MatchFields.term(term) & (CELLS - 1)] += terms.docFreq();
            }
        }
        for (int cell = 0; cell < CELLS; cell++) {
            shares[cell] = shares[cell] <= BLUR ? 0 : Math.min(1, shares[cell] / reader.maxDoc());
        }
    }

    float share(int term) {
        return shares[term & (CELLS - 1)];
    }

    /** Whether the index has changed too little to count again. */
    boolean describes(IndexReader reader) throws IOException {
        return Math.abs(reader.getSumDocFreq(MatchFields.TERMS) - postings) <= postings / 16;
    }
}
