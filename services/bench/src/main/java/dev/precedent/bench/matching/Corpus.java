package dev.precedent.bench.matching;

import java.util.List;

/** A dataset's shortlists, ready to train or to score on. */
record Corpus(String name, List<Example> examples, Kind kind) {
    /** What the data is, and so how much it weighs in training. */
    enum Kind {
        TRACKER(1, 1),
        /** Most issues are duplicates, and one stack often lies in several buckets. */
        CRASH_BUCKETS(0.5, 0.5),
        /** Small, but the only source of look-alikes and of one fault in several projects. */
        FAMILIES(2.5, 0.4);

        final double rankerWeight;
        final double judgeWeight;

        Kind(double rankerWeight, double judgeWeight) {
            this.rankerWeight = rankerWeight;
            this.judgeWeight = judgeWeight;
        }
    }

    /** Whether its false alarms set the threshold. */
    boolean calibrates() {
        return kind == Kind.TRACKER;
    }
}
