package dev.precedent.search.match;

import dev.precedent.domain.issue.IssueKey;
import dev.precedent.search.embedding.Embedding;
import org.jspecify.annotations.Nullable;

/** An issue on the shortlist, with what was found when comparing it with the report. */
public final class Candidate {
    private final long id;
    private final IssueKey key;
    private final float[] features = new float[Feature.ALL.size()];

    final Profile profile;

    @Nullable
    Embedding embedding;

    /** The post that resembles the report most, and its terms. */
    int post;

    Terms passage;

    /** Which of the report's failures resembles which of the candidate's most, if both have any. */
    FailureComparison.@Nullable Pair failures;

    Candidate(long id, IssueKey key, Profile profile) {
        this.id = id;
        this.key = key;
        this.profile = profile;
        passage = profile.body();
    }

    public long id() {
        return id;
    }

    public IssueKey key() {
        return key;
    }

    public float[] features() {
        return features.clone();
    }

    float get(Feature feature) {
        return features[feature.column()];
    }

    void set(Feature feature, double value) {
        features[feature.column()] = (float) value;
    }

    void set(Feature feature, boolean holds) {
        set(feature, holds ? 1 : 0);
    }
}
