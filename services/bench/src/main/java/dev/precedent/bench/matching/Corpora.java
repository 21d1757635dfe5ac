package dev.precedent.bench.matching;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say what to train or score on. */
final class Corpora {
    @Parameters(
            paramLabel = "TRACKER",
            description = "A tracker's history in the thread format, oldest first, with its duplicate links.")
    private List<Path> trackers = List.of();

    @Option(
            names = "--families",
            paramLabel = "FILE",
            description = "Faults reported in several projects, with look-alikes.")
    private List<Path> families = List.of();

    @Option(names = "--background", paramLabel = "TRACKER", description = "The issues that the families stand among.")
    private @Nullable Path background;

    @Option(
            names = "--work",
            paramLabel = "DIR",
            description = "Keeps embeddings and shortlists. Default: ${DEFAULT-VALUE}")
    private Path work = Path.of("target/matching");

    @Option(
            names = "--reuse",
            description = "Take the shortlists of the last run. Only training may have changed since.")
    private boolean reuse;

    List<Corpus> load() throws IOException {
        Files.createDirectories(work);
        var corpora = new ArrayList<Corpus>();
        for (Path file : trackers) {
            Dataset tracker = Dataset.tracker(file);
            boolean buckets = tracker.duplicates() > tracker.entries().size() / 2;
            corpora.add(new Corpus(
                    tracker.name(), examples(tracker), buckets ? Corpus.Kind.CRASH_BUCKETS : Corpus.Kind.TRACKER));
        }
        for (Path file : families) {
            Dataset dataset = Dataset.families(
                    file,
                    background == null ? List.of() : Dataset.tracker(background).entries());
            corpora.add(new Corpus(dataset.name(), examples(dataset), Corpus.Kind.FAMILIES));
        }
        return corpora;
    }

    private List<Example> examples(Dataset dataset) throws IOException {
        Path file = work.resolve(dataset.name() + ".examples");
        if (!reuse || !Files.exists(file)) {
            System.err.println("Replaying " + dataset.name());
            try (var replay = new Replay(dataset, work)) {
                Example.write(replay.examples(), file);
            }
        }
        return Example.read(file);
    }
}
