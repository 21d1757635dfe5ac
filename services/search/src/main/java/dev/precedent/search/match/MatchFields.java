package dev.precedent.search.match;

import dev.precedent.domain.knowledge.Issue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.analysis.tokenattributes.TermFrequencyAttribute;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.util.BitUtil;
import org.apache.lucene.util.BytesRef;

/** What matching adds to an issue's document in the index. */
public final class MatchFields {
    static final String TERMS = "match.terms";
    static final String PROFILE = "match.profile";
    static final String ID = "match.id";
    static final String PROJECT = "match.project";
    static final String NUMBER = "match.number";
    static final String CREATED = "match.created";

    /** A posting's frequency holds the term's impact in these steps, so that retrieval reads nothing else. */
    private static final int STEPS = 8;

    private static final FieldType POSTINGS = new FieldType();

    static {
        POSTINGS.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
        POSTINGS.setOmitNorms(true);
        POSTINGS.freeze();
    }

    private MatchFields() {}

    public static void add(Issue issue, Document document) {
        Profile profile =
                Profile.of(Report.of(issue), issue.head().progress().updatedAt().toEpochMilli());
        Map<Integer, Float> impacts = profile.impacts();
        impacts.put(profile.name(), 2f);
        document.add(new Field(TERMS, new Postings(impacts), POSTINGS));
        document.add(new NumericDocValuesField(ID, issue.head().id()));
        document.add(new NumericDocValuesField(NUMBER, issue.key().number()));
        document.add(new NumericDocValuesField(CREATED, issue.head().createdAt().toEpochMilli()));
        document.add(new SortedDocValuesField(PROJECT, new BytesRef(issue.key().project())));
        try {
            document.add(new BinaryDocValuesField(PROFILE, profile.encode()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static BytesRef bytes(int term) {
        byte[] bytes = new byte[Integer.BYTES];
        BitUtil.VH_LE_INT.set(bytes, 0, term);
        return new BytesRef(bytes);
    }

    static int term(BytesRef bytes) {
        return (int) BitUtil.VH_LE_INT.get(bytes.bytes, bytes.offset);
    }

    private static final class Postings extends TokenStream {
        private final BytesTermAttribute term = addAttribute(BytesTermAttribute.class);
        private final TermFrequencyAttribute frequency = addAttribute(TermFrequencyAttribute.class);
        private final Map<Integer, Float> impacts;
        private Iterator<Map.Entry<Integer, Float>> left = Collections.emptyIterator();

        Postings(Map<Integer, Float> impacts) {
            this.impacts = impacts;
        }

        @Override
        public void reset() {
            left = impacts.entrySet().iterator();
        }

        @Override
        public boolean incrementToken() {
            if (!left.hasNext()) {
                return false;
            }
            clearAttributes();
            Map.Entry<Integer, Float> impact = left.next();
            term.setBytesRef(bytes(impact.getKey()));
            frequency.setTermFrequency(Math.max(1, Math.round(impact.getValue() * STEPS)));
            return true;
        }
    }
}
