package dev.precedent.search.match;

import dev.precedent.search.embedding.Embedding;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out every candidate's features: first each by itself, then against the others. */
final class Comparison {
    private static final int LEADERS = 4;
    private static final int FIELD = 10;

    private Comparison() {}

    static void fill(
            List<Candidate> candidates,
            Report report,
            Profile profile,
            @Nullable Embedding query,
            Pool pool,
            Rarity rarity) {
        var text = new TextComparison(profile, rarity);
        var failures = new FailureComparison(profile, text.text(), rarity);
        var texts = new HashMap<Candidate, Weighted>();
        for (Candidate candidate : candidates) {
            Weighted theirText = text.compare(candidate);
            texts.put(candidate, theirText);
            failures.compare(candidate, theirText);
            Embedding embedding = candidate.embedding;
            candidate.set(Feature.HAS_MEANING, embedding != null);
            candidate.set(
                    Feature.MEANING,
                    query == null || embedding == null
                            ? usualMeaning(candidate.get(Feature.TEXT))
                            : query.similarity(embedding));
            candidate.set(Feature.POOL, Math.log(pool.size()));
            candidate.set(Feature.ELSEWHERE, !candidate.key().project().equals(report.project()));
        }
        double elsewhere = candidates.stream()
                .mapToDouble(candidate -> candidate.get(Feature.ELSEWHERE))
                .average()
                .orElseThrow();
        candidates.forEach(candidate -> candidate.set(Feature.ACROSS, elsewhere * elsewhere));
        place(candidates, Feature.TEXT, Feature.TEXT_LEAD, Feature.TEXT_RANK);
        place(candidates, Feature.MEANING, Feature.MEANING_LEAD, Feature.MEANING_RANK);
        findNeighbours(candidates, texts);
    }

    /** Stands in for a missing embedding. */
    private static double usualMeaning(float textSimilarity) {
        return 0.25 + 0.7 * Math.sqrt(textSimilarity);
    }

    /** How far each stands above the tenth best, and its rank. */
    private static void place(List<Candidate> candidates, Feature measure, Feature lead, Feature rank) {
        var order = candidates.stream()
                .sorted(Comparator.comparingDouble(candidate -> -candidate.get(measure)))
                .toList();
        float field = order.get(Math.min(FIELD, order.size()) - 1).get(measure);
        int tiedAt = 0;
        for (int i = 0; i < order.size(); i++) {
            Candidate candidate = order.get(i);
            tiedAt = candidate.get(measure) == order.get(tiedAt).get(measure) ? tiedAt : i;
            candidate.set(lead, candidate.get(measure) - field);
            candidate.set(rank, Math.log1p(tiedAt));
        }
    }

    /** A report that resembles the best candidates is often one more report of their fault. */
    private static void findNeighbours(List<Candidate> candidates, Map<Candidate, Weighted> texts) {
        var leaders = candidates.stream()
                .sorted(Comparator.comparingDouble(candidate -> -strength(candidate)))
                .limit(FIELD * 2L)
                .toList();
        for (Candidate candidate : candidates) {
            float byText = 0;
            float byMeaning = 0;
            float crowd = 0;
            for (int i = 0; i < leaders.size(); i++) {
                Candidate leader = leaders.get(i);
                if (leader.id() == candidate.id()) {
                    continue;
                }
                float meaning = candidate.embedding == null || leader.embedding == null
                        ? candidate.get(Feature.MEANING) * 0.8f
                        : candidate.embedding.similarity(leader.embedding);
                crowd += meaning / Math.max(1, leaders.size() - 1);
                if (i < LEADERS) {
                    float text = Objects.requireNonNull(texts.get(candidate))
                            .cosine(Objects.requireNonNull(texts.get(leader)));
                    byText = Math.max(byText, text * leader.get(Feature.TEXT));
                    byMeaning = Math.max(byMeaning, meaning * leader.get(Feature.MEANING));
                }
            }
            candidate.set(Feature.NEIGHBOURS_TEXT, Math.sqrt(byText));
            candidate.set(Feature.NEIGHBOURS_MEANING, byMeaning);
            candidate.set(Feature.CROWD_MEANING, crowd);
        }
    }

    private static float strength(Candidate candidate) {
        return candidate.get(Feature.TEXT) + candidate.get(Feature.MEANING) + candidate.get(Feature.FRAMES);
    }
}
