package dev.precedent.bench.matching;

import java.util.List;
import java.util.Set;

/** Brings each input to a mean of 0 and a spread of about 1. */
final class Scale {
    private static final float LEAST_SPREAD = 0.15f;

    private final float[] means;
    private final float[] factors;

    private Scale(int inputs) {
        means = new float[inputs];
        factors = new float[inputs];
    }

    /** The inputs in {@code ignored} become 0, and so get no weight. */
    static Scale of(List<float[]> sample, Set<Integer> ignored) {
        var scale = new Scale(sample.getFirst().length);
        for (int i = 0; i < scale.inputs(); i++) {
            int column = i;
            double mean =
                    sample.stream().mapToDouble(row -> row[column]).average().orElseThrow();
            double variance = sample.stream()
                    .mapToDouble(row -> Math.pow(row[column] - mean, 2))
                    .average()
                    .orElseThrow();
            scale.means[i] = (float) mean;
            scale.factors[i] = ignored.contains(i) ? 0 : 1 / Math.max(LEAST_SPREAD, (float) Math.sqrt(variance));
        }
        return scale;
    }

    int inputs() {
        return means.length;
    }

    float[] apply(float[] row) {
        float[] standard = new float[inputs()];
        for (int i = 0; i < standard.length; i++) {
            standard[i] = (row[i] - means[i]) * factors[i];
        }
        return standard;
    }

    /** A unit's weights and bias for standardised inputs, turned into those for plain ones. */
    float[] foldInto(float[] unit) {
        float[] plain = unit.clone();
        for (int i = 0; i < inputs(); i++) {
            plain[i] *= factors[i];
            plain[inputs()] -= plain[i] * means[i];
        }
        return plain;
    }
}
