package dev.precedent.search.match;

import dev.precedent.search.embedding.Embedding;
import dev.precedent.search.embedding.Vectors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.util.LongHeap;
import org.apache.lucene.util.NumericUtils;
import org.jspecify.annotations.Nullable;

/** Picks the issues worth a close look: the best by text, the best by meaning, and the best by both and recency. */
final class Shortlist {
    private static final int ROUGH = 300;
    private static final int BY_ALL = 70;
    private static final int BY_ONE = 20;
    private static final float MEANING_WEIGHT = 1.5f;
    private static final float AGE_WEIGHT = 0.06f;

    private interface Measure {
        float of(int doc);
    }

    private Shortlist() {}

    static List<Candidate> of(Pool pool, float[] text, @Nullable Embedding query, Vectors vectors) throws IOException {
        float[] meaning = query == null ? new float[text.length] : vectors.estimate(query, pool.slots);
        int[] everything = new int[pool.size()];
        for (int doc = 0, size = 0; doc < text.length; doc++) {
            if (pool.contains(doc)) {
                everything[size++] = doc;
            }
            // Until its embedding arrives, an issue is taken to be as near in meaning as its text suggests.
            meaning[doc] = Float.isNaN(meaning[doc]) ? 0.2f + 0.4f * text[doc] : meaning[doc];
        }
        Measure all = doc -> text[doc] + MEANING_WEIGHT * meaning[doc] - AGE_WEIGHT * pool.age(doc);
        int[] rough = union(best(everything, all, ROUGH), best(everything, doc -> meaning[doc], ROUGH / 3));
        for (int doc : rough) {
            Embedding embedding = vectors.at(pool.slots[doc]);
            if (query != null && embedding != null) {
                meaning[doc] = query.similarity(embedding);
            }
        }
        int[] chosen = union(
                best(rough, all, BY_ALL),
                best(rough, doc -> meaning[doc], query == null ? 1 : BY_ONE),
                best(everything, doc -> text[doc], BY_ONE));
        var candidates = new ArrayList<Candidate>();
        for (int doc : chosen) {
            Candidate candidate = pool.load(doc);
            candidate.embedding = query == null ? null : vectors.at(pool.slots[doc]);
            candidate.set(Feature.RETRIEVAL, text[doc]);
            candidate.set(Feature.AGE, pool.age(doc));
            candidates.add(candidate);
        }
        return candidates;
    }

    private static int[] best(int[] docs, Measure measure, int count) {
        var heap = new LongHeap(count);
        for (int doc : docs) {
            heap.insertWithOverflow(((long) NumericUtils.floatToSortableInt(measure.of(doc)) << Integer.SIZE) | doc);
        }
        return IntStream.rangeClosed(1, heap.size()).map(i -> (int) heap.get(i)).toArray();
    }

    private static int[] union(int[]... lists) {
        return Arrays.stream(lists)
                .flatMapToInt(Arrays::stream)
                .sorted()
                .distinct()
                .toArray();
    }
}
