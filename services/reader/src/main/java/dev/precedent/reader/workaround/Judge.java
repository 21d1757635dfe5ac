package dev.precedent.reader.workaround;

import dev.precedent.domain.knowledge.Standing;
import dev.precedent.reader.learning.Model;
import dev.precedent.reader.learning.Scale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** Weighs the ways to understand a trail against each other, as a conditional random field does. */
public final class Judge {

    /** A workaround whose standing is less sure than this is left unread. */
    private static final double CONFIDENCE = 0.65;

    /** The weights were learnt mostly from short exchanges, and are too sure of themselves in long discussions. */
    private static final double CONFIDENCE_AMID_TALK = 0.85;

    private static final int COURSES_KEPT = 12;

    private final Scale scale;

    public Judge(Scale scale) {
        this.scale = scale;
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
        double needed = (trail.remarks().getFirst().amidTalk() ? CONFIDENCE_AMID_TALK : CONFIDENCE) * sum;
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
            var pull = new double[Model.WORKAROUNDS.width()];
            remark.features().forEach(feature -> scale.add(pull, feature));
            var longer = new ArrayList<Course>();
            for (var course : courses) {
                var choices = course.choices(remark);
                var whole = pull.clone();
                scale.add(whole, choices.getFirst().history());
                choices.forEach(step -> longer.add(course.then(step, gain(step, whole))));
            }
            longer.sort(Comparator.comparingDouble(course -> -course.score()));
            courses = longer.subList(0, Math.min(most, longer.size()));
        }
        return courses;
    }

    private static double gain(Course.Step step, double[] pull) {
        double gain = 0;
        for (int at = 0; at < pull.length; at++) {
            gain += step.share(at) * pull[at];
        }
        return gain;
    }
}
