package dev.precedent.search.match;

import java.util.Arrays;

/** A passage as a vector: each term weighs by its frequency there and its rarity in the tracker. */
final class Weighted {
    private final int[] terms;
    private final float[] weights;
    private final float squares;

    private Weighted(int[] terms, float[] weights) {
        this.terms = terms;
        this.weights = weights;
        float sum = 0;
        for (float weight : weights) {
            sum += weight * weight;
        }
        squares = sum;
    }

    static Weighted of(Terms passage, Rarity rarity) {
        int[] terms = new int[passage.size()];
        float[] weights = new float[terms.length];
        for (int i = 0; i < terms.length; i++) {
            terms[i] = passage.term(i);
            weights[i] = passage.frequency(i) * rarity.of(terms[i]);
        }
        return new Weighted(terms, weights);
    }

    /** Only the first sentences of the passage that this was made of. */
    Weighted opening(Terms passage) {
        int[] early = new int[terms.length];
        float[] theirWeights = new float[terms.length];
        int size = 0;
        for (int i = 0; i < terms.length; i++) {
            if (passage.early(i)) {
                early[size] = terms[i];
                theirWeights[size++] = weights[i];
            }
        }
        return new Weighted(Arrays.copyOf(early, size), Arrays.copyOf(theirWeights, size));
    }

    /** This passage times {@code factor}, plus the other. */
    Weighted plus(float factor, Weighted other) {
        int[] union = new int[terms.length + other.terms.length];
        float[] sums = new float[union.length];
        int size = 0;
        for (int i = 0, j = 0; i < terms.length || j < other.terms.length; size++) {
            boolean mine = j == other.terms.length || (i < terms.length && terms[i] <= other.terms[j]);
            union[size] = mine ? terms[i] : other.terms[j];
            if (mine) {
                sums[size] = factor * weights[i++];
            }
            if (j < other.terms.length && other.terms[j] == union[size]) {
                sums[size] += other.weights[j++];
            }
        }
        return new Weighted(Arrays.copyOf(union, size), Arrays.copyOf(sums, size));
    }

    float cosine(Weighted other) {
        float product = 0;
        for (int i = 0, j = 0; i < terms.length && j < other.terms.length; ) {
            int mine = terms[i];
            int theirs = other.terms[j];
            if (mine == theirs) {
                product += weights[i] * other.weights[j];
            }
            i += mine <= theirs ? 1 : 0;
            j += mine >= theirs ? 1 : 0;
        }
        return product == 0 ? 0 : product / (float) Math.sqrt(squares * other.squares);
    }

    /** The share of this passage's weight that lies in terms of the other. */
    float coveredBy(Weighted other) {
        float covered = 0;
        for (int i = 0, j = 0; i < terms.length && j < other.terms.length; ) {
            int mine = terms[i];
            int theirs = other.terms[j];
            if (mine == theirs) {
                covered += weights[i] * weights[i];
            }
            i += mine <= theirs ? 1 : 0;
            j += mine >= theirs ? 1 : 0;
        }
        return covered == 0 ? 0 : covered / squares;
    }

    /** The weight of the heaviest term that the other lacks. */
    float heaviestMissingFrom(Weighted other) {
        float heaviest = 0;
        for (int i = 0; i < terms.length; i++) {
            if (!other.contains(terms[i])) {
                heaviest = Math.max(heaviest, weights[i]);
            }
        }
        return heaviest;
    }

    boolean contains(int term) {
        return Arrays.binarySearch(terms, term) >= 0;
    }

    float length() {
        return (float) Math.sqrt(squares);
    }
}
