package dev.precedent.reader.language;

import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.mention.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Logistic regression on words and word pairs. Its examples are a data file whose sections are the labels, and so few
 * that it learns them in milliseconds, the same way every time.
 */
public final class Classifier {
    private static final int PASSES = 20;
    private static final double STEP = 0.25;
    private static final int STEM = 6;

    private final List<String> labels;
    private final Map<String, double[]> weights = new HashMap<>();

    private record Example(Set<String> features, int label) {}

    public Classifier(DataFile examples) {
        var entries = examples.entries();
        labels = entries.stream().map(DataFile.Entry::section).distinct().toList();
        var shuffled = new ArrayList<Example>();
        for (var entry : entries) {
            var tokens = MentionFinder.typed(entry.text(), 0, entry.text().length());
            shuffled.add(new Example(features(tokens), labels.indexOf(entry.section())));
        }
        var order = new Random(1);
        for (int pass = 0; pass < PASSES; pass++) {
            Collections.shuffle(shuffled, order);
            shuffled.forEach(this::learn);
        }
    }

    /** The label whose probability reaches {@code confidence}, which must be above one half. */
    public Optional<String> label(List<Token> tokens, double confidence) {
        var odds = probabilities(features(tokens));
        for (int label = 0; label < odds.length; label++) {
            if (odds[label] >= confidence) {
                return Optional.of(labels.get(label));
            }
        }
        return Optional.empty();
    }

    private void learn(Example example) {
        var odds = probabilities(example.features());
        for (var feature : example.features()) {
            var weight = weights.computeIfAbsent(feature, key -> new double[labels.size()]);
            for (int label = 0; label < odds.length; label++) {
                weight[label] += STEP * ((label == example.label() ? 1 : 0) - odds[label]);
            }
        }
    }

    private double[] probabilities(Set<String> features) {
        var scores = new double[labels.size()];
        for (var feature : features) {
            var weight = weights.get(feature);
            for (int label = 0; weight != null && label < scores.length; label++) {
                scores[label] += weight[label];
            }
        }
        double sum = 0;
        for (int label = 0; label < scores.length; label++) {
            // Long texts would otherwise seem sure just by their length.
            scores[label] = StrictMath.exp(scores[label] / Math.max(1, Math.sqrt(features.size() / 16.0)));
            sum += scores[label];
        }
        for (int label = 0; label < scores.length; label++) {
            scores[label] /= sum;
        }
        return scores;
    }

    private static Set<String> features(List<Token> tokens) {
        var features = new LinkedHashSet<String>();
        var before = "^";
        for (var token : tokens) {
            var word = token.kind() == Token.Kind.NUMBER
                    ? "0"
                    : token.word().substring(0, Math.min(STEM, token.word().length()));
            if (token.kind() == Token.Kind.SIGN) {
                before = "^";
            } else {
                features.add(word);
                features.add(before + " " + word);
                before = word;
            }
        }
        return features;
    }
}
