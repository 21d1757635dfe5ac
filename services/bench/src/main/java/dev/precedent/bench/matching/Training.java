package dev.precedent.bench.matching;

import dev.precedent.search.match.Feature;
import dev.precedent.search.match.Model;
import dev.precedent.search.match.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Learns a {@link Model}: the ranker from whole shortlists, the judge from their first hits, then the threshold. */
final class Training {
    private static final int BATCH = 64;
    private static final int LEADERS = 10;
    private static final int HIDDEN = 12;
    private static final int RANKER_EPOCHS = 6;
    private static final int JUDGE_EPOCHS = 20;
    private static final float RANKER_DECAY = 0.007f;
    private static final float JUDGE_DECAY = 0.002f;

    private static final double VARIED_WEIGHT = 0.1;

    /** People read a list, so a right answer among the first few is nearly as good as the first. */
    private static final int TOLERATED_RIVALS = 5;

    /** No training tracker may pass this. It leaves room below 3% for trackers that were not seen. */
    private static final double FALSE_ALARMS = 0.025;

    private final Random random = new Random(1);
    private final List<Corpus> corpora;

    private record Shortlist(List<float[]> rows, List<Boolean> right, double weight) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Hit(float[] evidence, boolean right, double weight) {}

    private Training(List<Corpus> corpora) {
        this.corpora = corpora;
    }

    static Model on(List<Corpus> corpora) {
        var training = new Training(corpora);
        Network ranker = training.ranker();
        Network judge = training.judge(ranker);
        return new Model(ranker, judge, training.threshold(ranker, judge));
    }

    /** Maximises the share of each shortlist's softmax that falls on its right answers. */
    private Network ranker() {
        var sample = corpora.stream()
                .flatMap(corpus -> corpus.examples().stream().limit(200))
                .flatMap(example -> example.features().stream())
                .toList();
        // An issue is no worse an answer for lying in another project.
        var learner = new Learner(sample, Set.of(Feature.ELSEWHERE.column()), HIDDEN, RANKER_DECAY, random);
        var shortlists = new ArrayList<Shortlist>();
        for (Corpus corpus : corpora) {
            var answered = corpus.examples().stream()
                    .filter(example -> example.rows().stream().anyMatch(Example.Row::right))
                    .toList();
            for (Example example : answered) {
                shortlists.add(new Shortlist(
                        example.features().stream().map(learner::standardised).toList(),
                        example.rows().stream().map(Example.Row::right).toList(),
                        corpus.kind().rankerWeight * Math.sqrt(1000.0 / answered.size())));
            }
        }
        return descend(learner, shortlists, RANKER_EPOCHS, shortlist -> learn(learner, shortlist));
    }

    private static void learn(Learner learner, Shortlist shortlist) {
        var passes = shortlist.rows.stream().map(row -> learner.new Pass(row)).toList();
        double[] odds = IntStream.range(0, passes.size())
                .mapToDouble(row -> Math.exp(passes.get(row).score) / (shortlist.right.get(row) ? 1 : TOLERATED_RIVALS))
                .toArray();
        double all = Arrays.stream(odds).sum();
        double right = IntStream.range(0, odds.length)
                .filter(shortlist.right::get)
                .mapToDouble(row -> odds[row])
                .sum();
        for (int row = 0; row < odds.length; row++) {
            double slope = odds[row] / all - (shortlist.right.get(row) ? odds[row] / right : 0);
            passes.get(row).blame(slope * shortlist.weight / BATCH);
        }
    }

    /** Tells right first hits from the first hits of reports that have no precedent. */
    private Network judge(Network ranker) {
        var hits = new ArrayList<Hit>();
        for (Corpus corpus : corpora) {
            for (Condition condition : Condition.values()) {
                addFirstHits(hits, ranker, corpus, condition, true);
                addFirstHits(hits, ranker, corpus, condition, false);
            }
        }
        var learner = new Learner(hits.stream().map(Hit::evidence).toList(), Set.of(), HIDDEN, JUDGE_DECAY, random);
        return descend(learner, hits, JUDGE_EPOCHS, hit -> {
            var pass = learner.new Pass(learner.standardised(hit.evidence));
            pass.blame((1 / (1 + Math.exp(-pass.score)) - (hit.right ? 1 : 0)) * hit.weight / BATCH);
        });
    }

    /** Under every condition, duplicates and novel reports weigh the same against each other, however many were asked. */
    private static void addFirstHits(
            List<Hit> hits, Network ranker, Corpus corpus, Condition condition, boolean duplicate) {
        var examples = corpus.examples().stream()
                .filter(example -> example.condition() == condition && example.duplicate() == duplicate)
                .filter(example -> !example.rows().isEmpty())
                .toList();
        double weight = corpus.kind().judgeWeight
                * (condition == Condition.PLAIN ? 1 : VARIED_WEIGHT)
                * (duplicate ? 1500 : 3000);
        for (Example example : examples) {
            Model.Placed first = Model.rank(ranker, example.features()).getFirst();
            if (!duplicate || example.rows().get(first.row()).right()) {
                hits.add(new Hit(first.evidence(), duplicate, weight / examples.size()));
            }
        }
    }

    private <T> Network descend(Learner learner, List<T> items, int epochs, Consumer<T> learn) {
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(items, random);
            for (int from = 0; from + BATCH <= items.size(); from += BATCH) {
                items.subList(from, from + BATCH).forEach(learn);
                learner.step((epoch + from / (double) items.size()) / epochs);
            }
        }
        return learner.result();
    }

    /** The lowest that keeps every tracker within its share of false alarms, found by halving. */
    private float threshold(Network ranker, Network judge) {
        var novel = corpora.stream()
                .filter(Corpus::calibrates)
                .map(corpus -> corpus.examples().stream()
                        .filter(example -> example.condition() == Condition.PLAIN && !example.duplicate())
                        .map(example -> leaders(ranker, example))
                        .toList())
                .toList();
        float low = -8;
        float high = 8;
        while (high - low > 0.01f) {
            var model = new Model(ranker, judge, (low + high) / 2);
            if (novel.stream().allMatch(shortlists -> quiet(model, shortlists))) {
                high = model.threshold();
            } else {
                low = model.threshold();
            }
        }
        return high;
    }

    private static List<float[]> leaders(Network ranker, Example example) {
        return Model.rank(ranker, example.features()).stream()
                .limit(LEADERS)
                .map(placed -> example.rows().get(placed.row()).features())
                .toList();
    }

    private static boolean quiet(Model model, List<List<float[]>> shortlists) {
        long alarms = shortlists.stream()
                .filter(shortlist -> model.judge(shortlist).stream().anyMatch(Model.Verdict::likely))
                .count();
        return alarms <= FALSE_ALARMS * shortlists.size();
    }
}
