package dev.precedent.bench.matching;

import dev.precedent.search.match.Network;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Fits a {@link Network} by Adam with weight decay. It works on standardised inputs, and folds that in at the end. */
final class Learner {
    private static final float RATE = 0.01f;
    private static final float LEAST_SPREAD = 0.15f;

    private final int inputs;
    private final float decay;
    private final float[] means;
    private final float[] scales;

    /** The units, then their output weights as one more row. */
    private final float[][] weights;

    private final float[][] gradients;
    private final float[][] momentum;
    private final float[][] power;
    private final float[] outputs;
    private final Network network;
    private int steps;

    /** The inputs in {@code ignored} get no weight. */
    Learner(List<float[]> sample, Set<Integer> ignored, int hidden, float decay, Random random) {
        this.decay = decay;
        inputs = sample.getFirst().length;
        means = new float[inputs];
        scales = new float[inputs];
        for (int i = 0; i < inputs; i++) {
            int column = i;
            double mean =
                    sample.stream().mapToDouble(row -> row[column]).average().orElseThrow();
            double variance = sample.stream()
                    .mapToDouble(row -> Math.pow(row[column] - mean, 2))
                    .average()
                    .orElseThrow();
            means[i] = (float) mean;
            scales[i] = ignored.contains(i) ? 0 : 1 / Math.max(LEAST_SPREAD, (float) Math.sqrt(variance));
        }
        weights = zeros(hidden + 1);
        gradients = zeros(hidden + 1);
        momentum = zeros(hidden + 1);
        power = zeros(hidden + 1);
        for (int row = 1; row < weights.length; row++) {
            for (int i = 0; i < weights[row].length; i++) {
                weights[row][i] = (float) random.nextGaussian(0, 0.1);
            }
        }
        outputs = weights[hidden + 1];
        outputs[0] = 1;
        network = new Network(Arrays.copyOf(weights, hidden + 1), outputs);
    }

    private float[][] zeros(int units) {
        float[][] rows = new float[units + 1][inputs + 1];
        rows[units] = new float[units];
        return rows;
    }

    float[] standardised(float[] row) {
        float[] standard = new float[inputs];
        for (int i = 0; i < inputs; i++) {
            standard[i] = (row[i] - means[i]) * scales[i];
        }
        return standard;
    }

    /** One standardised row on its way through the network. */
    final class Pass {
        final float score;
        private final float[] row;
        private final float[] activations = new float[outputs.length];

        Pass(float[] row) {
            this.row = row;
            score = network.score(row, activations);
        }

        /** {@code slope} is how fast the loss grows with this score. */
        void blame(double slope) {
            for (int unit = 0; unit < outputs.length; unit++) {
                if (unit == 0 || activations[unit] > 0) {
                    float share = (float) slope * outputs[unit];
                    float[] gradient = gradients[unit];
                    for (int i = 0; i < inputs; i++) {
                        gradient[i] += share * row[i];
                    }
                    gradient[inputs] += share;
                    gradients[outputs.length][unit] += (float) slope * activations[unit];
                }
            }
        }
    }

    /** Applies the blame gathered since the last step. Steps shrink as {@code progress} goes from 0 to 1. */
    void step(double progress) {
        steps++;
        double warmth = 1 - Math.pow(0.99, steps);
        for (int row = 0; row < weights.length; row++) {
            for (int i = 0; i < weights[row].length; i++) {
                boolean bias = row < outputs.length && i == inputs;
                float gradient = gradients[row][i] + (bias ? 0 : decay * weights[row][i]);
                momentum[row][i] = 0.9f * momentum[row][i] + 0.1f * gradient;
                power[row][i] = 0.99f * power[row][i] + 0.01f * gradient * gradient;
                weights[row][i] -=
                        (float) (RATE * (1 - progress) * momentum[row][i] / (Math.sqrt(power[row][i] / warmth) + 1e-6));
                gradients[row][i] = 0;
            }
        }
        outputs[0] = 1;
    }

    /** The network as it stands, for inputs that are not standardised. */
    Network result() {
        float[][] units = new float[outputs.length][];
        for (int unit = 0; unit < units.length; unit++) {
            units[unit] = weights[unit].clone();
            for (int i = 0; i < inputs; i++) {
                units[unit][i] *= scales[i];
                units[unit][inputs] -= units[unit][i] * means[i];
            }
        }
        return new Network(units, outputs.clone());
    }
}
