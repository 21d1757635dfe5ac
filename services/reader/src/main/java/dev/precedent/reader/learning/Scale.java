package dev.precedent.reader.learning;

import java.util.Arrays;
import java.util.List;

/** Knows the weights of features. Each feature has the same number of them. */
public interface Scale {
    void add(double[] sum, Feature feature);

    /** The probability of each choice, where a feature has one weight for each. */
    default double[] odds(List<Feature> features, int choices) {
        var odds = new double[choices];
        features.forEach(feature -> add(odds, feature));
        double best = Arrays.stream(odds).max().orElseThrow();
        Arrays.setAll(odds, choice -> StrictMath.exp(odds[choice] - best));
        double sum = Arrays.stream(odds).sum();
        Arrays.setAll(odds, choice -> odds[choice] / sum);
        return odds;
    }
}
