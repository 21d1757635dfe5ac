package dev.precedent.search.index;

import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.SmallFloat;

/**
 * BM25's curve without its collection statistics. A score then depends on the query and the issue alone: pages keep
 * their order while the index changes and on any node, and private projects do not sway what others see.
 */
final class StableSimilarity extends Similarity {
    private static final float SATURATION = 2;
    private static final float LENGTH_EFFECT = 0.4f;
    private static final float USUAL_LENGTH = 250;
    private static final float[] DAMPING_BY_NORM = new float[256];

    static {
        for (int norm = 0; norm < DAMPING_BY_NORM.length; norm++) {
            float relativeLength = SmallFloat.byte4ToInt((byte) norm) / USUAL_LENGTH;
            DAMPING_BY_NORM[norm] = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * relativeLength);
        }
    }

    @Override
    public SimScorer scorer(float boost, CollectionStatistics collection, TermStatistics... terms) {
        float weight = boost * (float) Math.sqrt(letters(terms));
        return new SimScorer() {
            @Override
            public float score(float frequency, long norm) {
                return weight * frequency / (frequency + DAMPING_BY_NORM[(int) norm & 0xFF]);
            }
        };
    }

    /** Length stands in for rarity. */
    private static int letters(TermStatistics... terms) {
        int letters = 0;
        for (var term : terms) {
            letters += term.term().length;
        }
        return letters;
    }
}
