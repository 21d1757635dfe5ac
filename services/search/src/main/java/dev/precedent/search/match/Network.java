package dev.precedent.search.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.VectorUtil;

/**
 * A linear model plus one layer of rectified units.
 *
 * <p>Each unit is a row of weights that ends with its bias. Unit 0 is the linear one.
 */
public final class Network {
    private final float[][] units;
    private final float[] outputs;

    /** The arrays are not copied, so that training can change them. */
    public Network(float[][] units, float[] outputs) {
        this.units = units;
        this.outputs = outputs;
    }

    /** One network whose score is the mean of theirs. */
    public static Network mean(List<Network> networks) {
        float[] linear = new float[networks.getFirst().units[0].length];
        var units = new ArrayList<float[]>(List.of(linear));
        float[] outputs = new float
                [1
                        + networks.stream()
                                .mapToInt(network -> network.units.length - 1)
                                .sum()];
        outputs[0] = 1;
        for (Network network : networks) {
            for (int i = 0; i < linear.length; i++) {
                linear[i] += network.outputs[0] * network.units[0][i] / networks.size();
            }
            for (int unit = 1; unit < network.units.length; unit++) {
                outputs[units.size()] = network.outputs[unit] / networks.size();
                units.add(network.units[unit]);
            }
        }
        return new Network(units.toArray(float[][]::new), outputs);
    }

    public float score(float[] inputs) {
        return score(inputs, new float[units.length]);
    }

    /** Also leaves each unit's value in {@code activations}. */
    public float score(float[] inputs, float[] activations) {
        float[] withBias = Arrays.copyOf(inputs, inputs.length + 1);
        withBias[inputs.length] = 1;
        float score = 0;
        for (int unit = 0; unit < units.length; unit++) {
            float sum = VectorUtil.dotProduct(units[unit], withBias);
            activations[unit] = unit == 0 ? sum : Math.max(0, sum);
            score += outputs[unit] * activations[unit];
        }
        return score;
    }

    /** One line a unit: its output weight, then its row. */
    Stream<String> lines() {
        return IntStream.range(0, units.length).mapToObj(unit -> {
            var line = new StringBuilder().append(outputs[unit]);
            for (float weight : units[unit]) {
                line.append(' ').append(String.format(Locale.ROOT, "%.5g", weight));
            }
            return line.toString();
        });
    }

    static Network parse(List<String> lines) {
        float[][] units = new float[lines.size()][];
        float[] outputs = new float[lines.size()];
        for (int unit = 0; unit < units.length; unit++) {
            String[] numbers = lines.get(unit).split(" ", -1);
            outputs[unit] = Float.parseFloat(numbers[0]);
            units[unit] = new float[numbers.length - 1];
            for (int i = 1; i < numbers.length; i++) {
                units[unit][i - 1] = Float.parseFloat(numbers[i]);
            }
        }
        return new Network(units, outputs);
    }
}
