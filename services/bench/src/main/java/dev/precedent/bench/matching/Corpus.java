package dev.precedent.bench.matching;

import dev.precedent.search.match.Model;
import java.util.List;
import java.util.function.Predicate;

/** A dataset's shortlists, ready to train or to score on. */
record Corpus(String name, List<Example> examples, Kind kind) {
    /** What the data is, and so how much it weighs in training. */
    enum Kind {
        TRACKER(1, 1, 4),
        /** Most issues are duplicates, and one stack often lies in several buckets. */
        CRASH_BUCKETS(0.5, 0.5, 4),
        /** Small, but the only source of look-alikes and of one fault in several projects. */
        FAMILIES(1.3, 0.4, 1.2);

        final double rankerWeight;
        final double judgeWeight;

        /** Of reports without a precedent, against duplicates. Those of families are all look-alikes, which are rarer. */
        final double novelWeight;

        Kind(double rankerWeight, double judgeWeight, double novelWeight) {
            this.novelWeight = novelWeight;
            this.rankerWeight = rankerWeight;
            this.judgeWeight = judgeWeight;
        }
    }

    /** The model's certainty for each of the wanted questions, put as it stands. */
    List<Float> certainties(Model model, Predicate<Example> wanted) {
        return examples.stream()
                .filter(example -> example.condition() == Condition.PLAIN && wanted.test(example))
                .map(example -> model.certainty(example.features()))
                .toList();
    }

    /** The model as a service that holds this corpus would come to use it. No label is looked at. */
    Model calibrate(Model model) {
        List<Float> certainties = certainties(model, example -> true);
        return certainties.size() < Model.FEWEST_TO_CALIBRATE
                ? model
                : model.withThreshold(model.thresholdFor(certainties));
    }

    /** Whether its false alarms set the shipped threshold. */
    boolean calibrates() {
        return kind == Kind.TRACKER;
    }
}
