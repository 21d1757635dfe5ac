package dev.precedent.bench.reading;

import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.learning.Model;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.observation.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Teaches a reader each of its models from labelled threads. */
final class Training {
    private Training() {}

    /** Returns the reader with all that it has learnt. */
    static ThreadReader teach(ThreadReader pupil, Cases cases, Consumer<DataFile> keep) {
        var reader = pupil;
        // Workarounds come first, since the other models are told of them.
        for (var model : Model.values()) {
            var weights = learn(model, reader, cases.teaching(model));
            keep.accept(weights);
            reader = reader.with(model, weights);
        }
        return reader;
    }

    private static DataFile learn(Model model, ThreadReader reader, List<LabelledThread> threads) {
        return switch (model) {
            case WORKAROUNDS -> new WorkaroundTrainer().learn(reader, threads);
            case REPORTS ->
                Choice.learn(
                        model,
                        threads.stream().map(thread -> subject(reader, thread)).toList());
            case STACKS ->
                Choice.learn(
                        model,
                        threads.stream().map(thread -> stack(reader, thread)).toList());
        };
    }

    private static List<Choice> subject(ThreadReader reader, LabelledThread thread) {
        var questions = reader.questions(thread.discussion());
        var fault = thread.fault();
        if (fault == null) {
            // A thread is labelled without facts either because it is about no fault, or because it names none.
            boolean hasFacts = thread.expect().hasRuns();
            if (!hasFacts && questions.rulings().stream().allMatch(ruling -> ruling.outcome() == null)) {
                return List.of();
            }
            fault = hasFacts;
        }
        return List.of(new Choice(questions.traits(), fault ? 0 : 1));
    }

    /** A label does not say where its fact stands. If the rules have found it in one place, the others teach nothing. */
    private static List<Choice> stack(ThreadReader reader, LabelledThread thread) {
        var rulings = reader.questions(thread.discussion()).rulings();
        Set<Mention> found = rulings.stream()
                .filter(ruling -> ruling.outcome() != null && ruling.outcome() == wanted(ruling, thread))
                .map(Ruling::mention)
                .collect(Collectors.toSet());
        var choices = new ArrayList<Choice>();
        for (var ruling : rulings) {
            var wanted = wanted(ruling, thread);
            boolean misread = ruling.outcome() == Outcome.FAILS && wanted == Outcome.WORKS;
            if (ruling.outcome() == wanted || misread || !found.contains(ruling.mention())) {
                choices.add(new Choice(ruling.features(), Ruling.choice(wanted)));
            }
        }
        return choices;
    }

    private static @Nullable Outcome wanted(Ruling ruling, LabelledThread thread) {
        var labels = thread.expect();
        if (ruling.mention() instanceof Mention.Version version) {
            return holds(labels.affected(), version)
                    ? Outcome.FAILS
                    : holds(labels.unaffected(), version) ? Outcome.WORKS : null;
        }
        var platform = ((Mention.Place) ruling.mention()).platform();
        // Labels name neither machines nor the platforms that work.
        if (platform.kind() == Platform.Kind.MACHINE) {
            return ruling.outcome();
        }
        return labels.platforms().contains(platform.name())
                ? Outcome.FAILS
                : ruling.outcome() == Outcome.WORKS ? Outcome.WORKS : null;
    }

    /** Labels may spell a version or a name more fully than the reader does, or less. */
    private static boolean holds(List<List<String>> labels, Mention.Version version) {
        return labels.stream()
                .anyMatch(label ->
                        overlap(label.getFirst(), version.component()) && overlap(label.getLast(), version.version()));
    }

    private static boolean overlap(String one, String other) {
        var first = one.toLowerCase(Locale.ROOT);
        var second = other.toLowerCase(Locale.ROOT);
        return first.contains(second) || second.contains(first);
    }
}
