package dev.precedent.search.match;

import dev.precedent.domain.Digests;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Orders a shortlist and says how sure each hit is.
 *
 * @param ranker scores candidates against each other
 * @param judge gives the log odds that a ranked hit is the same fault
 * @param threshold the odds from which a hit is likely
 */
public record Model(Network ranker, Network judge, float threshold) {
    /** With fewer issues than this, a tracker keeps the shipped threshold. */
    public static final int FEWEST_TO_CALIBRATE = 2000;

    /** The judge sees a hit's lead over the hits this many places further down. */
    private static final int[] RIVALS = {1, 4};

    private static final float LONGEST_LEAD = 6;
    private static final int LOOK_ALIKE_PLACE = 4;
    private static final List<Feature> EVIDENCE =
            List.of(Feature.TEXT, Feature.MESSAGE, Feature.FRAMES, Feature.ERRNO_AGREES, Feature.WORKAROUND);
    private static final float FAINT_EVIDENCE = 0.02f;
    private static final float FAINT_MEANING = 0.3f;
    private static final float UNRELATED_PENALTY = 20;
    private static final float OWN_FAILURE = 0.4f;
    private static final double LOG_MANY_HOLDERS = Math.log(2.5);
    private static final double LOG_MANY_ISSUES = Math.log(150);

    /** Calibration aims to give this share of a tracker's issues a likely hit, true duplicates included. */
    private static final double ALARMS = 0.03;

    /** How far calibration may move the threshold. Less up than down: many likely hits may mean many true duplicates. */
    private static final float MOST_LOWERED = 1;

    private static final float MOST_RAISED = 0.5f;

    /** One row of a shortlist, with its log odds of being the same fault. */
    public record Verdict(int row, float odds, boolean likely) {}

    /** A row with what the judge is told about it. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Placed(int row, float[] evidence) {
        /** The ranker's, which follows the features. */
        public float score() {
            return evidence[Feature.ALL.size()];
        }
    }

    public static Model bundled() {
        return parse(Resources.text("model.txt"));
    }

    /** Changes with the bundled model. */
    public static String bundledDigest() {
        return Digests.sha256(Resources.text("model.txt"));
    }

    /** Best first. A look-alike whose small numbers differ is never likely. */
    public List<Verdict> judge(List<float[]> shortlist) {
        var verdicts = new ArrayList<Verdict>();
        float ceiling = Float.MAX_VALUE;
        for (Placed placed : rank(ranker, shortlist)) {
            float[] features = shortlist.get(placed.row);
            float odds = Math.min(ceiling, judge.score(placed.evidence));
            if (features[Feature.CODES_DIFFER.column()] > 0) {
                odds = Math.min(odds, Math.nextDown(threshold));
            } else if (unrelated(features)) {
                odds -= UNRELATED_PENALTY;
            } else {
                ceiling = odds;
                odds = proven(features) ? Math.max(odds, threshold) : odds;
            }
            verdicts.add(new Verdict(placed.row, odds, odds >= threshold));
        }
        verdicts.sort(Comparator.comparingDouble(verdict -> -verdict.odds));
        showLookAlike(verdicts, shortlist);
        return verdicts;
    }

    /** The highest threshold at which the shortlist would still have a likely hit. */
    public float certainty(List<float[]> shortlist) {
        float certainty = -Float.MAX_VALUE;
        for (Verdict verdict : judge(shortlist)) {
            float[] features = shortlist.get(verdict.row);
            if (features[Feature.CODES_DIFFER.column()] == 0) {
                certainty = Math.max(certainty, proven(features) ? Float.MAX_VALUE : verdict.odds);
            }
        }
        return certainty;
    }

    /**
     * The threshold for a tracker whose own issues, each compared with those before it, gave these certainties. Where
     * unrelated issues seldom resemble each other, less resemblance is needed.
     */
    public float thresholdFor(List<Float> certainties) {
        return Math.clamp(passedBy(ALARMS, certainties), threshold - MOST_LOWERED, threshold + MOST_RAISED);
    }

    /** The lowest threshold that no more than this share of the certainties reach. */
    public static float passedBy(double share, List<Float> certainties) {
        return Math.nextUp(certainties.stream()
                .sorted(Comparator.reverseOrder())
                .skip((long) (share * certainties.size()))
                .findFirst()
                .orElseThrow());
    }

    public Model withThreshold(float odds) {
        return new Model(ranker, judge, odds);
    }

    /** The nearest look-alike is no answer, but people want to see it and what differs. It follows the best hits. */
    private void showLookAlike(List<Verdict> verdicts, List<float[]> shortlist) {
        IntStream.range(0, verdicts.size())
                .filter(place -> shortlist.get(verdicts.get(place).row)[Feature.CODES_DIFFER.column()] > 0)
                .findFirst()
                .ifPresent(from -> {
                    int to = Math.max(LOOK_ALIKE_PLACE, (int)
                            verdicts.stream().filter(Verdict::likely).count());
                    if (to < from) {
                        float odds = verdicts.get(to).odds;
                        verdicts.add(to, new Verdict(verdicts.remove(from).row, odds, false));
                    }
                });
    }

    /** In a small tracker the shortlist holds issues that share nothing with the report. They go last. */
    private static boolean unrelated(float[] features) {
        return features[Feature.MEANING.column()] < FAINT_MEANING
                && EVIDENCE.stream().allMatch(feature -> features[feature.column()] < FAINT_EVIDENCE);
    }

    /**
     * The same distinctive failure is likely whatever the words around it. The judge still decides where each side also
     * has a failure of its own, or where the report's own project keeps this one in several issues or only in an old one.
     */
    private static boolean proven(float[] features) {
        return features[Feature.SAME_DISTINCTIVE.column()] > 0
                && features[Feature.BOTH_UNEXPLAINED.column()] < OWN_FAILURE
                && (features[Feature.ELSEWHERE.column()] > 0
                        || (features[Feature.HOLDERS.column()] < LOG_MANY_HOLDERS
                                && features[Feature.AGE.column()] < LOG_MANY_ISSUES));
    }

    /** The ranker's order, best first. */
    public static List<Placed> rank(Network ranker, List<float[]> shortlist) {
        double[] scores = shortlist.stream().mapToDouble(ranker::score).toArray();
        List<Integer> order = IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> -scores[row]))
                .toList();
        var ranked = new ArrayList<Placed>();
        for (int place = 0; place < order.size(); place++) {
            int row = order.get(place);
            int at = Feature.ALL.size();
            float[] evidence = Arrays.copyOf(shortlist.get(row), at + 1 + RIVALS.length);
            evidence[at++] = (float) scores[row];
            for (int distance : RIVALS) {
                double rival = scores[order.get(Math.min(place + distance, order.size() - 1))];
                evidence[at++] = (float) Math.min(LONGEST_LEAD, scores[row] - rival);
            }
            ranked.add(new Placed(row, evidence));
        }
        return ranked;
    }

    /** Paragraphs: the features, the ranker, the judge and the threshold. */
    public String format() {
        return Stream.of(Stream.of(Feature.ALL.toString()), ranker.lines(), judge.lines(), Stream.of("" + threshold))
                .map(lines -> lines.collect(Collectors.joining("\n", "", "\n")))
                .collect(Collectors.joining("\n"));
    }

    static Model parse(String text) {
        String[] parts = text.strip().split("\\r?\\n\\r?\\n", -1);
        if (!parts[0].equals(Feature.ALL.toString())) {
            throw new IllegalStateException("The features have changed. Train again: ./precedent bench train-matching");
        }
        return new Model(
                Network.parse(parts[1].lines().toList()),
                Network.parse(parts[2].lines().toList()),
                Float.parseFloat(parts[3]));
    }
}
