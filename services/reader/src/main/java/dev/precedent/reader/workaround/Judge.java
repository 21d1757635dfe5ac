package dev.precedent.reader.workaround;

import dev.precedent.domain.knowledge.Standing;
import dev.precedent.reader.catalog.DataFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Weighs the ways to understand a trail against each other, as a conditional random field does. */
public final class Judge {
    public static final DataFile FILE = DataFile.bundled(Judge.class, "weights.txt");
    public static final int WEIGHTS_OF_A_FEATURE = 3;

    /** A workaround whose standing is less sure than this is left unread. */
    private static final double CONFIDENCE = 0.65;

    private static final int COURSES_KEPT = 12;

    private final Map<Feature, double[]> weights;

    public Judge(Map<Feature, double[]> weights) {
        this.weights = weights;
    }

    /** Reads weights as the trainer writes them. */
    public static Judge of(DataFile table) {
        var weights = new HashMap<Feature, double[]>();
        for (var entry : table.entries()) {
            var fields = entry.text().split(" ", WEIGHTS_OF_A_FEATURE + 1);
            var numbers = new double[WEIGHTS_OF_A_FEATURE];
            for (int at = 0; at < numbers.length; at++) {
                numbers[at] = Integer.parseInt(fields[at]) / 100.0;
            }
            weights.put(Feature.parse(fields[WEIGHTS_OF_A_FEATURE]), numbers);
        }
        return new Judge(weights);
    }

    /** The best course that ends in the likeliest standing; empty if that is unsure, or if it is no workaround. */
    Optional<Course> decide(Trail trail) {
        var courses = courses(trail.remarks(), COURSES_KEPT);
        var odds = new LinkedHashMap<Optional<Standing>, Double>();
        double sum = 0;
        for (var course : courses) {
            double share = StrictMath.exp(course.score() - courses.getFirst().score());
            odds.merge(Optional.ofNullable(course.standing()), share, Double::sum);
            sum += share;
        }
        double needed = CONFIDENCE * sum;
        return courses.stream()
                .filter(course ->
                        course.raised() && odds.getOrDefault(Optional.ofNullable(course.standing()), 0.0) >= needed)
                .findFirst()
                .filter(course -> course.steps().stream().noneMatch(Course.Step::defiesItsWords));
    }

    /** The best courses, best first, by beam search. */
    public List<Course> courses(List<Remark> remarks, int most) {
        var courses = List.of(Course.START);
        for (var remark : remarks) {
            var pull = new double[WEIGHTS_OF_A_FEATURE];
            remark.features().forEach(feature -> add(pull, feature));
            var longer = new ArrayList<Course>();
            for (var course : courses) {
                var choices = course.choices(remark);
                var whole = pull.clone();
                add(whole, choices.getFirst().history());
                choices.forEach(step -> longer.add(course.then(step, gain(step, whole))));
            }
            longer.sort(Comparator.comparingDouble(course -> -course.score()));
            courses = longer.subList(0, Math.min(most, longer.size()));
        }
        return courses;
    }

    private void add(double[] sum, Feature feature) {
        var weight = weights.get(feature);
        for (int at = 0; weight != null && at < sum.length; at++) {
            sum[at] += weight[at];
        }
    }

    private static double gain(Course.Step step, double[] pull) {
        double gain = 0;
        for (int at = 0; at < pull.length; at++) {
            gain += step.share(at) * pull[at];
        }
        return gain;
    }
}
