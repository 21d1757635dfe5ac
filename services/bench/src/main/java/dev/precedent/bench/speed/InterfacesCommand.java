package dev.precedent.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bench interfaces}. */
@Command(
        name = "interfaces",
        description = "Time each feature through each interface, one call at a time, on small and large inputs.")
public final class InterfacesCommand implements Callable<Integer> {
    @Parameters(paramLabel = "TRACKERS", description = "A folder of *.jsonl.gz in the thread format.")
    Path trackers = Path.of("");

    @Option(names = "--issues", description = "How many are stored. Default: ${DEFAULT-VALUE}.")
    int issues = 5_000;

    @Override
    public Integer call() throws IOException {
        var corpus = Corpus.read(trackers);
        var timings = new Timings();
        try (var tracker = new PrecedentTracker()) {
            tracker.importIssues(corpus, 0, issues, 0);
            new NodeTimings(timings, tracker, corpus, issues).measure();
        }
        KafkaTimings.measure(timings, corpus);
        return 0;
    }
}
