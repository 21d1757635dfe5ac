package dev.precedent.search.match;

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
    /** The judge sees a hit's lead over the hits this many places further down. */
    private static final int[] RIVALS = {1, 4};

    private static final float LONGEST_LEAD = 6;
    private static final float OWN_FAILURE = 0.4f;
    private static final double LOG_MANY_HOLDERS = Math.log(2.5);

    /** One row of a shortlist, with its log odds of being the same fault. */
    public record Verdict(int row, float odds, boolean likely) {}

    /** A row with what the judge is told about it. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Placed(int row, float[] evidence) {}

    public static Model bundled() {
        return parse(Resources.text("model.txt"));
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
            } else {
                ceiling = odds;
                odds = proven(features) ? Math.max(odds, threshold) : odds;
            }
            verdicts.add(new Verdict(placed.row, odds, odds >= threshold));
        }
        verdicts.sort(Comparator.comparing(verdict -> -verdict.odds));
        return verdicts;
    }

    /**
     * The same distinctive failure is likely whatever the words around it. The judge still decides where each side also
     * has a failure of its own, or where the report's own project keeps this one in several separate issues.
     */
    private static boolean proven(float[] features) {
        return features[Feature.SAME_DISTINCTIVE.column()] > 0
                && features[Feature.BOTH_UNEXPLAINED.column()] < OWN_FAILURE
                && (features[Feature.ELSEWHERE.column()] > 0 || features[Feature.HOLDERS.column()] < LOG_MANY_HOLDERS);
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
