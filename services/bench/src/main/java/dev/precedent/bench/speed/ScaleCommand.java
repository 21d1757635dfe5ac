package dev.precedent.bench.speed;

import dev.precedent.bench.speed.Load.Result;
import dev.precedent.harness.Api;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bench scale}. */
@Command(name = "scale", description = "Precedent at a tenth of a size and at all of it. Needs wrk.")
public final class ScaleCommand implements Callable<Integer> {
    private static final int COMMENTS_EACH = 3;
    private static final int LONG_THREAD = 10_000;

    @Parameters(paramLabel = "TRACKERS", description = "A folder of *.jsonl.gz in the thread format.")
    Path trackers = Path.of("");

    @Option(names = "--issues", description = "Default: ${DEFAULT-VALUE}.")
    int issues = 200_000;

    @Option(names = "--seconds", description = "The length of each run. Default: ${DEFAULT-VALUE}.")
    int seconds = 4;

    @Option(
            names = "--without-vectors",
            description = "Turn embeddings off. With them, the run takes about an hour on two cores.")
    boolean withoutVectors;

    @Override
    public Integer call() throws IOException {
        var corpus = Corpus.read(trackers);
        var small = run(corpus, issues / 10);
        var large = run(corpus, issues);
        var table = new Table("Measure", "%,d issues".formatted(issues / 10), "%,d issues".formatted(issues), "Ratio");
        small.forEach((name, figure) -> {
            double other = large.getOrDefault(name, Double.NaN);
            table.row(name, figure, other, figure == 0 ? "" : Table.times(other / figure));
        });
        return Stream.of(small, large).allMatch(figures -> Objects.equals(figures.get("Wrong or lost answers"), 0.0))
                ? 0
                : 1;
    }

    private Map<String, Double> run(Corpus corpus, int size) {
        var figures = new LinkedHashMap<String, Double>();
        BiConsumer<String, Double> note = (name, figure) -> {
            figures.put(name, figure);
            System.err.println(size + " issues: " + name + ": " + Table.cell(figure));
        };
        try (var tracker = new PrecedentTracker(!withoutVectors)) {
            var workload = new Workload(tracker, corpus, size, Duration.ofSeconds(seconds));
            note.accept(
                    "Import until searchable, s",
                    Programs.seconds(() -> tracker.importIssues(corpus, 0, size, COMMENTS_EACH)) + tracker.drain());
            note.accept(
                    "Rebuild of state, s",
                    Programs.seconds(() -> Programs.run(tracker.node()
                            .verb("rebuild", "--data", tracker.node().data().toString()))));
            tracker.rest();
            note.accept("Events", (double) tracker.api().position());
            note.accept("Get, per second", workload.get().rate());
            note.accept("Search, per second", workload.search(Load.CONNECTIONS).rate());
            note.accept("Search, 1 connection, p99 ms", workload.search(1).p99());
            note.accept("Match, 1 connection, p99 ms", workload.match().p99());
            note.accept("Check, 1 connection, p99 ms", workload.check().p99());
            note.accept("Comment, per second", workload.comment().rate());
            longThread(tracker, workload, corpus, note);
            duringImport(tracker, workload, corpus, size, note);
            note.accept("Create, per second", workload.create().rate());
            note.accept("Peak resident memory, MB", Programs.peakResidentMegabytes(tracker.pid()));
            note.accept("Start to ready, s", tracker.restart());
            note.accept("Wrong or lost answers", (double) workload.wrong());
        }
        return figures;
    }

    private static void longThread(
            PrecedentTracker tracker, Workload workload, Corpus corpus, BiConsumer<String, Double> note) {
        var api = tracker.api();
        var grown = api.newIssue(Corpus.project(0), "A long thread", "");
        workload.counted(
                workload.commenting(Collections.nCopies(LONG_THREAD - 1, grown)).once());
        var fresh = IntStream.range(0, 500)
                .mapToObj(i -> api.newIssue(Corpus.project(0), "A new thread", ""))
                .toList();
        tracker.drain();
        note.accept("A first comment, median ms", medianComment(api, fresh, corpus));
        tracker.drain();
        note.accept(
                "A 10,000th comment, median ms", medianComment(api, Collections.nCopies(fresh.size(), grown), corpus));
        tracker.drain();
    }

    private static double medianComment(Api api, List<String> issues, Corpus corpus) {
        double[] sorted = IntStream.range(0, issues.size())
                .mapToDouble(i -> Programs.seconds(() -> api.post(
                                issues.get(i) + "/comments",
                                Map.of("body", corpus.unseen(i).asComment()))
                        .ok()))
                .sorted()
                .toArray();
        return sorted[sorted.length / 2] * 1_000;
    }

    private void duringImport(
            PrecedentTracker tracker, Workload workload, Corpus corpus, int size, BiConsumer<String, Double> note) {
        var load = workload.commenting(workload.somePaths(size));
        Supplier<Result> measure = () -> workload.counted(load.during(Duration.ofSeconds(seconds), Load.CONNECTIONS));
        note.accept("Comment with no import, p99 ms", measure.get().p99());
        tracker.drain();
        var measured = new AtomicBoolean();
        var importing = CompletableFuture.runAsync(() -> {
            for (int from = size; !measured.get(); from += 500) {
                tracker.importIssues(corpus, from, from + 500, COMMENTS_EACH);
            }
        });
        note.accept("Comment during an import, p99 ms", measure.get().p99());
        measured.set(true);
        importing.join();
        tracker.drain();
    }
}
