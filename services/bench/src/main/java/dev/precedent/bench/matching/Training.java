package dev.precedent.bench.matching;

import dev.precedent.search.match.Feature;
import dev.precedent.search.match.Model;
import dev.precedent.search.match.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Learns a {@link Model}: the ranker from whole shortlists, the judge from their first hits, then the threshold. */
final class Training {

    private static final int RANKER_UNITS = 12;
    private static final int RANKER_EPOCHS = 6;
    private static final float RANKER_DECAY = 0.007f;
    private static final int RANKERS = 3;
    private static final int JUDGE_UNITS = 24;
    private static final int JUDGE_EPOCHS = 16;
    private static final float JUDGE_DECAY = 0.0015f;
    private static final int JUDGES = 3;

    /** Of the novel reports whose first hit is weak, one in this many is learnt from, and counts for them all. */
    private static final int THINNING = 8;

    private static final double VARIED_WEIGHT = 0.1;

    /** People read a list, so a right answer among the first few is nearly as good as the first. */
    private static final int TOLERATED_RIVALS = 5;

    /** Until it is calibrated, no training tracker may pass this. It leaves room below 3% for others. */
    private static final double FALSE_ALARMS = 0.025;

    /** An issue is no worse an answer for lying in another project, or for being a sibling of the report. */
    private static final Set<Feature> JUDGE_ONLY = Set.of(
            Feature.ELSEWHERE,
            Feature.TITLE_PAIRS,
            Feature.TITLE_ENDS,
            Feature.TITLE_REWORDED,
            Feature.TITLE_EXTENDED,
            Feature.TITLE_WORDS_ABSENT,
            Feature.THEIR_TITLE_WORDS_ABSENT,
            Feature.BOTH_NAME_ANOTHER);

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
        var model = new Model(ranker, training.judge(ranker), 0);
        return model.withThreshold(training.threshold(model));
    }

    /** Maximises the share of each shortlist's softmax that falls on its right answers. */
    private Network ranker() {
        var sample = corpora.stream()
                .flatMap(corpus -> corpus.examples().reversed().stream()
                        .filter(Example::duplicate)
                        .limit(400))
                .flatMap(example -> example.features().stream())
                .toList();
        var scale = Scale.of(sample, JUDGE_ONLY.stream().map(Feature::column).collect(Collectors.toSet()));
        var shortlists = new ArrayList<Shortlist>();
        for (Corpus corpus : corpora) {
            var answered = corpus.examples().stream()
                    .filter(example -> example.rows().stream().anyMatch(Example.Row::right))
                    .toList();
            for (Example example : answered) {
                shortlists.add(new Shortlist(
                        example.features().stream().map(scale::apply).toList(),
                        example.rows().stream().map(Example.Row::right).toList(),
                        corpus.kind().rankerWeight * Math.sqrt(1000.0 / answered.size())));
            }
        }
        return mean(
                RANKERS,
                () -> new Learner(scale, RANKER_UNITS, RANKER_DECAY, random)
                        .fit(shortlists, RANKER_EPOCHS, Training::learn));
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
            passes.get(row).blame(slope * shortlist.weight);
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
        var scale = Scale.of(hits.stream().map(Hit::evidence).toList(), Set.of());
        double usual = hits.stream().mapToDouble(Hit::weight).average().orElseThrow();
        hits.replaceAll(hit -> new Hit(scale.apply(hit.evidence), hit.right, hit.weight / usual));
        return mean(
                JUDGES,
                () -> new Learner(scale, JUDGE_UNITS, JUDGE_DECAY, random).fit(hits, JUDGE_EPOCHS, Training::learn));
    }

    private static void learn(Learner learner, Hit hit) {
        var pass = learner.new Pass(hit.evidence);
        pass.blame((1 / (1 + Math.exp(-pass.score)) - (hit.right ? 1 : 0)) * hit.weight);
    }

    /** Under every condition, duplicates and novel reports keep one balance, however many were asked. */
    private void addFirstHits(List<Hit> hits, Network ranker, Corpus corpus, Condition condition, boolean duplicate) {
        var examples = corpus.examples().stream()
                .filter(example -> example.condition() == condition && example.duplicate() == duplicate)
                .filter(example -> !example.rows().isEmpty())
                .toList();
        double weight = corpus.kind().judgeWeight
                * (condition == Condition.PLAIN ? 1 : VARIED_WEIGHT)
                * (duplicate ? 1 : corpus.kind().novelWeight)
                / examples.size();
        var firsts = new ArrayList<Model.Placed>();
        for (Example example : examples) {
            Model.Placed first = Model.rank(ranker, example.features()).getFirst();
            if (!duplicate || example.rows().get(first.row()).right()) {
                firsts.add(first);
            }
        }
        firsts.sort(Comparator.comparingDouble(Model.Placed::score).reversed());
        int strong = duplicate ? firsts.size() : Math.max(1000, firsts.size() / 4);
        for (int i = 0; i < firsts.size(); i += i < strong ? 1 : THINNING) {
            hits.add(new Hit(firsts.get(i).evidence(), duplicate, i < strong ? weight : weight * THINNING));
        }
    }

    private static Network mean(int count, Supplier<Network> trainer) {
        return Network.mean(Stream.generate(trainer).limit(count).toList());
    }

    /** The lowest that keeps every tracker within its share of false alarms. */
    private float threshold(Model model) {
        return corpora.stream()
                .filter(Corpus::calibrates)
                .map(corpus -> Model.passedBy(FALSE_ALARMS, corpus.certainties(model, example -> !example.duplicate())))
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }
}
