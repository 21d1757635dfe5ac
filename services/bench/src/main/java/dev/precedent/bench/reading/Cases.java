package dev.precedent.bench.reading;

import dev.precedent.reader.learning.Model;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Labelled threads, by how much their labels tell.
 *
 * @param whole have all their facts, and so can be scored
 * @param phrasings have only their workarounds
 * @param stacks have only their versions and platforms
 * @param sorted say only whether they are about a fault
 */
record Cases(
        List<LabelledThread> whole,
        List<LabelledThread> phrasings,
        List<LabelledThread> stacks,
        List<LabelledThread> sorted) {
    /** @param trackers the folder of the histories that labels refer to */
    static Cases in(List<Path> files, @Nullable Path trackers) throws IOException {
        var cases = new Cases(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (var file : files) {
            if (file.endsWith("observations.txt")) {
                cases.stacks.addAll(Phrasings.ofStacks(file));
            } else if (file.toString().endsWith(".txt")) {
                cases.phrasings.addAll(Phrasings.in(file));
            } else if (!file.toString().endsWith(".labels")) {
                cases.whole.addAll(LabelledThread.in(file));
            } else if (trackers == null) {
                throw new IOException(file + " labels the issues of real trackers. Name their folder with --trackers.");
            } else {
                cases.add(TrackerLabel.in(file), trackers);
            }
        }
        return cases;
    }

    private void add(List<TrackerLabel> labels, Path trackers) throws IOException {
        var byTracker = labels.stream()
                .collect(Collectors.groupingBy(TrackerLabel::tracker, LinkedHashMap::new, Collectors.toList()));
        for (var tracker : byTracker.entrySet()) {
            var history = TrackerLabel.history(trackers, tracker.getKey());
            for (var label : tracker.getValue()) {
                (label.facts() == null ? sorted : whole).add(label.on(history));
            }
        }
    }

    List<LabelledThread> teaching(Model model) {
        var lessons = switch (model) {
            case WORKAROUNDS -> Stream.concat(whole.stream(), phrasings.stream());
            case REPORTS -> Stream.of(whole, stacks, sorted).flatMap(List::stream);
            case STACKS ->
                Stream.concat(whole.stream(), stacks.stream())
                        .filter(thread -> Boolean.TRUE.equals(thread.fault())
                                || thread.expect().hasRuns());
        };
        return lessons.toList();
    }
}
