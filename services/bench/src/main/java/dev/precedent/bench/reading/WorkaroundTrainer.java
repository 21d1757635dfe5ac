package dev.precedent.bench.reading;

import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.learning.Feature;
import dev.precedent.reader.learning.Model;
import dev.precedent.reader.workaround.Course;
import dev.precedent.reader.workaround.Judge;
import dev.precedent.reader.workaround.Remark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Learns the weights by which workarounds are judged. A label gives only the final standing, so each step moves weight
 * from all the ways to understand a trail towards those that end in it.
 */
final class WorkaroundTrainer {
    private static final int WIDTH = Model.WORKAROUNDS.width();
    private static final int COURSES_KEPT = 64;
    private static final double STEP = 0.12;
    private static final int FEWEST_THREADS = 2;

    private final Learner learner = new Learner(Model.WORKAROUNDS, STEP, FEWEST_THREADS);

    private record Lesson(List<Remark> remarks, @Nullable String standing) {}

    DataFile learn(ThreadReader reader, List<LabelledThread> threads) {
        var lessons = new ArrayList<Lesson>();
        for (var thread : threads) {
            var trails = reader.questions(thread.discussion()).trails();
            for (var trail : trails) {
                var label = thread.expect().remedyIn(trail.text());
                lessons.add(new Lesson(
                        trail.remarks(), label.map(LabelledThread.Remedy::state).orElse(null)));
            }
            learner.count(trails.stream()
                    .flatMap(trail -> trail.remarks().stream())
                    .flatMap(remark -> remark.features().stream()));
        }
        return learner.learn(lessons, this::study);
    }

    private void study(Lesson lesson) {
        var courses = new Judge(learner)
                .courses(lesson.remarks().stream().map(this::thinned).toList(), COURSES_KEPT);
        var right = courses.stream()
                .filter(course -> ends(course, lesson.standing()))
                .toList();
        if (right.isEmpty()) {
            return;
        }
        var byHistory = new LinkedHashMap<Feature, double[]>();
        var byRemark = new double[lesson.remarks().size()][WIDTH];
        expect(right, 1, byRemark, byHistory);
        expect(courses, -1, byRemark, byHistory);
        byHistory.forEach(learner::move);
        for (int at = 0; at < byRemark.length; at++) {
            for (var feature : courses.getFirst().steps().get(at).remark().features()) {
                learner.move(feature, byRemark[at]);
            }
        }
    }

    private static boolean ends(Course course, @Nullable String wanted) {
        var standing = course.standing();
        return standing == null ? wanted == null : standing.id().equals(wanted);
    }

    private Remark thinned(Remark remark) {
        return new Remark(
                remark.post(),
                remark.anchor(),
                remark.verdict(),
                remark.open(),
                remark.amidTalk(),
                remark.voice(),
                learner.thinned(remark.features()));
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
                var history = byHistory.computeIfAbsent(step.history(), key -> new double[WIDTH]);
                for (int weight = 0; weight < history.length; weight++) {
                    byRemark[at][weight] += odds * step.share(weight);
                    history[weight] += odds * step.share(weight);
                }
            }
        }
    }
}
