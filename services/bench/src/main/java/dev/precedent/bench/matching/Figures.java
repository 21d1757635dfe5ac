package dev.precedent.bench.matching;

import dev.precedent.search.match.Model;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a model does on the questions of one corpus under one condition.
 *
 * @param across the recall at 10 of questions whose right answers all lie in other projects
 * @param caught the share of questions whose first hit is right and likely
 * @param falseAlarms the share of reports without a precedent that get a likely hit
 */
record Figures(int questions, double first, double recall, double across, double caught, double falseAlarms) {
    static final String HEADING = "%-36s %9s %6s %6s %7s %7s %13s"
            .formatted("", "Questions", "R@1", "R@10", "Across", "Caught", "False alarms");

    private record Outcome(Example example, int rank, boolean firstLikely, boolean anyLikely) {}

    static Figures of(Model model, Corpus corpus, Condition condition) {
        var outcomes = corpus.examples().stream()
                .filter(example -> example.condition() == condition)
                .map(example -> outcome(model, example))
                .collect(Collectors.partitioningBy(outcome -> outcome.example.duplicate()));
        List<Outcome> duplicates = outcomes.getOrDefault(true, List.of());
        return new Figures(
                duplicates.size(),
                share(duplicates, outcome -> outcome.rank == 1),
                share(duplicates, outcome -> outcome.rank <= 10),
                share(
                        duplicates.stream()
                                .filter(outcome -> outcome.example.across())
                                .toList(),
                        outcome -> outcome.rank <= 10),
                share(duplicates, outcome -> outcome.rank == 1 && outcome.firstLikely),
                share(outcomes.getOrDefault(false, List.of()), Outcome::anyLikely));
    }

    private static Outcome outcome(Model model, Example example) {
        List<Model.Verdict> verdicts = model.judge(example.features());
        int rank = IntStream.rangeClosed(1, verdicts.size())
                .filter(place ->
                        example.rows().get(verdicts.get(place - 1).row()).right())
                .findFirst()
                .orElse(Integer.MAX_VALUE);
        return new Outcome(
                example,
                rank,
                !verdicts.isEmpty() && verdicts.getFirst().likely(),
                verdicts.stream().limit(10).anyMatch(Model.Verdict::likely));
    }

    private static double share(List<Outcome> outcomes, Predicate<Outcome> counts) {
        return outcomes.stream().filter(counts).count() / (double) outcomes.size();
    }

    /** One line for the questions as they stand, and one for each other condition. */
    static void print(Model model, Corpus corpus) {
        Model calibrated = corpus.calibrate(model);
        for (Condition condition : Condition.values()) {
            String label = condition == Condition.PLAIN
                    ? corpus.name()
                    : "  " + condition.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            System.out.println(of(condition == Condition.SMALL ? model : calibrated, corpus, condition)
                    .line(label));
        }
        System.out.println(of(model, corpus, Condition.PLAIN).line("  uncalibrated"));
    }

    String line(String label) {
        return String.format(
                        Locale.ROOT,
                        "%-36s %9d %6.3f %6.3f %7.3f %7.3f %13.3f",
                        label,
                        questions,
                        first,
                        recall,
                        across,
                        caught,
                        falseAlarms)
                .replace("NaN", "  -");
    }
}
