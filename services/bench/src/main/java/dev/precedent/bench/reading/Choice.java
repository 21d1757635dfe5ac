package dev.precedent.bench.reading;

import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.learning.Feature;
import dev.precedent.reader.learning.Model;
import java.util.Arrays;
import java.util.List;

/**
 * A lesson for logistic regression.
 *
 * @param right which of a feature's weights should come out highest
 */
record Choice(List<Feature> features, int right) {
    private static final double STEP = 0.06;
    private static final int FEWEST_THREADS = 3;

    static DataFile learn(Model model, List<List<Choice>> byThread) {
        var learner = new Learner(model, STEP, FEWEST_THREADS);
        byThread.forEach(choices -> learner.count(choices.stream().flatMap(choice -> choice.features.stream())));
        return learner.learn(byThread.stream().flatMap(List::stream).toList(), choice -> {
            var features = learner.thinned(choice.features);
            var slope = learner.odds(features, model.width());
            Arrays.setAll(slope, at -> (at == choice.right ? 1 : 0) - slope[at]);
            features.forEach(feature -> learner.move(feature, slope));
        });
    }
}
