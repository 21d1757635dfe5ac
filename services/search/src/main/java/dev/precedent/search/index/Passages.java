package dev.precedent.search.index;

import dev.precedent.domain.issue.Status;
import java.io.IOException;
import java.util.function.Predicate;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.StoredFieldVisitor;
import org.apache.lucene.index.StoredFields;
import org.jspecify.annotations.Nullable;

/** Reads the text that follows issues' {@link Card#lead() leads}. For one thread; its buffers serve a page of hits. */
public final class Passages {
    private final IssueSearcher searcher;
    private @Nullable StoredFields stored;

    public Passages(IssueSearcher searcher) {
        this.searcher = searcher;
    }

    /** Offers the passages of a document, in order, until one is accepted. */
    public void read(int doc, Predicate<Passage> accepted) throws IOException {
        if (stored == null) {
            stored = searcher.storedFields();
        }
        stored.document(doc, new StoredFieldVisitor() {
            private boolean done;

            @Override
            public Status needsField(FieldInfo field) {
                if (done) {
                    return Status.STOP;
                }
                return field.name.equals(Fields.POST) ? Status.YES : Status.NO;
            }

            @Override
            public void binaryField(FieldInfo field, byte[] value) {
                done = accepted.test(Passage.decode(value));
            }
        });
    }
}
