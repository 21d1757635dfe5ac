package dev.precedent.bench.reading;

import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.learning.Feature;
import dev.precedent.reader.learning.Model;
import dev.precedent.reader.learning.Scale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The weights of one model while they are being learnt. The same lessons give the same weights. */
final class Learner implements Scale {
    private static final int PASSES = 24;
    private static final int PASSES_AVERAGED = PASSES / 2;

    /** Features are left out at random, so that none is leant on too hard: a new thread will lack many of them. */
    private static final double LEFT_OUT = 0.4;

    private static final int SMALLEST_KEPT = 3;

    private final Model model;
    private final double step;
    private final int fewestThreads;
    private final Map<Feature, double[]> weights = new HashMap<>();
    private final Map<Feature, double[]> mean = new HashMap<>();
    private final Map<Feature, double[]> squares = new HashMap<>();
    private final Map<Feature, Integer> threadsWith = new HashMap<>();
    private final Random random = new Random(1);

    /** @param fewestThreads a feature of fewer threads than this is not learnt */
    Learner(Model model, double step, int fewestThreads) {
        this.model = model;
        this.step = step;
        this.fewestThreads = fewestThreads;
    }

    /** Takes the features of one thread. */
    void count(Stream<Feature> features) {
        features.distinct().forEach(feature -> threadsWith.merge(feature, 1, Integer::sum));
    }

    /** Returns the weights, as the reader reads them. */
    <L> DataFile learn(List<L> lessons, Consumer<L> study) {
        var shuffled = new ArrayList<>(lessons);
        for (int pass = 0; pass < PASSES; pass++) {
            Collections.shuffle(shuffled, random);
            shuffled.forEach(study);
            if (pass >= PASSES - PASSES_AVERAGED) {
                weights.forEach(this::addToMean);
            }
        }
        return new DataFile(model.fileName(), table());
    }

    List<Feature> thinned(List<Feature> features) {
        return features.stream()
                .filter(feature -> threadsWith.getOrDefault(feature, 0) >= fewestThreads)
                .filter(feature -> random.nextDouble() >= LEFT_OUT)
                .toList();
    }

    @Override
    public void add(double[] sum, Feature feature) {
        var weight = weights.get(feature);
        for (int at = 0; weight != null && at < sum.length; at++) {
            sum[at] += weight[at];
        }
    }

    /** AdaGrad: a feature moves less, the more it has moved already. */
    void move(Feature feature, double[] slope) {
        var weight = weights.computeIfAbsent(feature, key -> new double[slope.length]);
        var square = squares.computeIfAbsent(feature, key -> new double[slope.length]);
        for (int at = 0; at < slope.length; at++) {
            square[at] += slope[at] * slope[at];
            weight[at] += step * slope[at] / Math.sqrt(1 + square[at]);
        }
    }

    /** The mean of the last passes depends less on the order of the threads than any one of them. */
    private void addToMean(Feature feature, double[] weight) {
        var sum = mean.computeIfAbsent(feature, key -> new double[weight.length]);
        for (int at = 0; at < weight.length; at++) {
            sum[at] += weight[at] / PASSES_AVERAGED;
        }
    }

    private String table() {
        var table = new StringBuilder("""
                # Written by `precedent bench reading --train`; see docs/reading.md. Each line has a feature's weights, in hundredths,
                # for %s, and then the feature.
                """.formatted(model.meaning()));
        var sorted = new TreeMap<String, double[]>();
        mean.forEach((feature, weight) -> sorted.put(feature.written(), weight));
        sorted.forEach((feature, weight) -> {
            var hundredths = Arrays.stream(weight)
                    .mapToLong(one -> Math.round(100 * one))
                    .boxed()
                    .toList();
            if (hundredths.stream().anyMatch(one -> Math.abs(one) >= SMALLEST_KEPT)) {
                hundredths.forEach(one -> table.append(one).append(' '));
                table.append(feature).append('\n');
            }
        });
        return table.toString();
    }
}
