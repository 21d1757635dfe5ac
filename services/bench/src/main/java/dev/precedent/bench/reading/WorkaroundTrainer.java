package dev.precedent.bench.reading;

import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.workaround.Course;
import dev.precedent.reader.workaround.Feature;
import dev.precedent.reader.workaround.Judge;
import dev.precedent.reader.workaround.Remark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Learns the weights by which workarounds are judged. A label gives only the final standing, so each step moves weight
 * from all the ways to understand a trail towards those that end in it. The same threads give the same weights.
 */
final class Trainer {
    private static final int PASSES = 24;
    private static final int PASSES_AVERAGED = 12;
    private static final int COURSES_KEPT = 64;
    private static final double STEP = 0.12;

    /** Features are left out at random, so that none is leant on too hard: a new thread will lack many of them. */
    private static final double LEFT_OUT = 0.2;

    private static final int FEWEST_THREADS = 2;
    private static final int SMALLEST_KEPT = 3;

    private final Map<Feature, double[]> weights = new HashMap<>();
    private final Map<Feature, double[]> mean = new HashMap<>();
    private final Map<Feature, double[]> squares = new HashMap<>();
    private final Map<Feature, Integer> threadsWith = new HashMap<>();
    private final List<Lesson> lessons = new ArrayList<>();
    private final Random random = new Random(1);

    private record Lesson(List<Remark> remarks, @Nullable String standing) {}

    Trainer(ThreadReader reader, List<LabelledThread> threads) {
        for (var thread : threads) {
            var features = new HashSet<Feature>();
            for (var trail : reader.trails(thread.discussion())) {
                var label = thread.expect().remedyIn(trail.text());
                lessons.add(new Lesson(
                        trail.remarks(), label.map(LabelledThread.Remedy::state).orElse(null)));
                trail.remarks().forEach(remark -> features.addAll(remark.features()));
            }
            features.forEach(feature -> threadsWith.merge(feature, 1, Integer::sum));
        }
        for (int pass = 0; pass < PASSES; pass++) {
            Collections.shuffle(lessons, random);
            lessons.forEach(this::learn);
            if (pass >= PASSES - PASSES_AVERAGED) {
                weights.forEach(this::addToMean);
            }
        }
    }

    /** The mean of the last passes depends less on the order of the threads than any one of them. */
    private void addToMean(Feature feature, double[] weight) {
        var sum = mean.computeIfAbsent(feature, key -> new double[weight.length]);
        for (int at = 0; at < weight.length; at++) {
            sum[at] += weight[at] / PASSES_AVERAGED;
        }
    }

    private void weigh(double[] sum, Feature feature) {
        var weight = weights.get(feature);
        for (int at = 0; weight != null && at < sum.length; at++) {
            sum[at] += weight[at];
        }
    }

    /** The weights, as the reader reads them. */
    String table() {
        var table = new StringBuilder("""
                # Written by `precedent bench reading --train`; see docs/reading.md. Each line has a feature's weights, in hundredths,
                # for being a workaround, for having been tried and for having worked, and then the feature.
                """);
        var sorted = new TreeMap<String, double[]>();
        mean.forEach((feature, weight) -> sorted.put(feature.written(), weight));
        sorted.forEach((feature, weight) -> {
            var hundredths = Arrays.stream(weight)
                    .mapToLong(one -> Math.round(100 * one))
                    .boxed()
                    .toList();
            if (hundredths.stream().anyMatch(one -> Math.abs(one) >= SMALLEST_KEPT)) {
                hundredths.forEach(one -> table.append(one).append(' '));
                table.append(feature).append('\n');
            }
        });
        return table.toString();
    }

    private void learn(Lesson lesson) {
        var courses = new Judge(this::weigh)
                .courses(lesson.remarks().stream().map(this::thinned).toList(), COURSES_KEPT);
        var right = courses.stream()
                .filter(course -> ends(course, lesson.standing()))
                .toList();
        if (right.isEmpty()) {
            return;
        }
        var byHistory = new LinkedHashMap<Feature, double[]>();
        var byRemark = new double[lesson.remarks().size()][Judge.WEIGHTS_OF_A_FEATURE];
        expect(right, 1, byRemark, byHistory);
        expect(courses, -1, byRemark, byHistory);
        byHistory.forEach(this::move);
        for (int at = 0; at < byRemark.length; at++) {
            for (var feature : courses.getFirst().steps().get(at).remark().features()) {
                move(feature, byRemark[at]);
            }
        }
    }

    private static boolean ends(Course course, @Nullable String wanted) {
        var standing = course.standing();
        return standing == null ? wanted == null : standing.id().equals(wanted);
    }

    private Remark thinned(Remark remark) {
        var kept = remark.features().stream()
                .filter(feature -> threadsWith.getOrDefault(feature, 0) >= FEWEST_THREADS)
                .filter(feature -> random.nextDouble() >= LEFT_OUT)
                .toList();
        return new Remark(
                remark.post(),
                remark.anchor(),
                remark.verdict(),
                remark.open(),
                remark.amidTalk(),
                remark.voice(),
                kept);
    }

    /** Adds how much each weight counts, on average over these courses. */
    private static void expect(List<Course> courses, int sign, double[][] byRemark, Map<Feature, double[]> byHistory) {
        double best = courses.getFirst().score();
        double sum = courses.stream()
                .mapToDouble(course -> StrictMath.exp(course.score() - best))
                .sum();
        for (var course : courses) {
            double odds = sign * StrictMath.exp(course.score() - best) / sum;
            for (int at = 0; at < byRemark.length; at++) {
                var step = course.steps().get(at);
                var history = byHistory.computeIfAbsent(step.history(), key -> new double[Judge.WEIGHTS_OF_A_FEATURE]);
                for (int weight = 0; weight < history.length; weight++) {
                    byRemark[at][weight] += odds * step.share(weight);
                    history[weight] += odds * step.share(weight);
                }
            }
        }
    }

    /** AdaGrad: a feature moves less, the more it has moved already. */
    private void move(Feature feature, double[] slope) {
        var weight = weights.computeIfAbsent(feature, key -> new double[slope.length]);
        var square = squares.computeIfAbsent(feature, key -> new double[slope.length]);
        for (int at = 0; at < slope.length; at++) {
            square[at] += slope[at] * slope[at];
            weight[at] += STEP * slope[at] / Math.sqrt(1 + square[at]);
        }
    }
}
