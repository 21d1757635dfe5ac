package dev.precedent.bench.matching;

import dev.precedent.search.match.Network;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;

/** Fits a {@link Network} by Adam with weight decay. It works on standardised inputs, and folds that in at the end. */
final class Learner {
    private static final float RATE = 0.01f;
    private static final int BATCH = 64;

    private final int inputs;
    private final float decay;
    private final Scale scale;
    private final Random random;

    /** The units, then their output weights as one more row. */
    private final float[][] weights;

    private final float[][] gradients;
    private final float[][] momentum;
    private final float[][] power;
    private final float[] outputs;
    private final Network network;
    private int steps;

    Learner(Scale scale, int hidden, float decay, Random random) {
        this.scale = scale;
        this.decay = decay;
        this.random = random;
        inputs = scale.inputs();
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

    /** {@code learn} makes the passes for one item and blames them. */
    <T> Network fit(List<T> items, int epochs, BiConsumer<Learner, T> learn) {
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(items, random);
            for (int from = 0; from + BATCH <= items.size(); from += BATCH) {
                items.subList(from, from + BATCH).forEach(item -> learn.accept(this, item));
                step((epoch + from / (double) items.size()) / epochs);
            }
        }
        return new Network(
                Arrays.stream(weights, 0, outputs.length).map(scale::foldInto).toArray(float[][]::new), outputs);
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
    private void step(double progress) {
        steps++;
        double warmth = 1 - Math.pow(0.99, steps);
        for (int row = 0; row < weights.length; row++) {
            for (int i = 0; i < weights[row].length; i++) {
                boolean bias = row < outputs.length && i == inputs;
                float gradient = gradients[row][i] / BATCH + (bias ? 0 : decay * weights[row][i]);
                momentum[row][i] = 0.9f * momentum[row][i] + 0.1f * gradient;
                power[row][i] = 0.99f * power[row][i] + 0.01f * gradient * gradient;
                weights[row][i] -=
                        (float) (RATE * (1 - progress) * momentum[row][i] / (Math.sqrt(power[row][i] / warmth) + 1e-6));
                gradients[row][i] = 0;
            }
        }
        outputs[0] = 1;
    }
}
