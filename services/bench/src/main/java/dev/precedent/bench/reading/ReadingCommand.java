package dev.precedent.bench.reading;

import dev.precedent.domain.issue.Discussion;
import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.catalog.DataFile;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code reading} evaluation. */
@Command(name = "reading", description = "Scores the reader on files of labelled threads, with no server.")
public final class ReadingCommand implements Callable<Integer> {
    private static final int ROUNDS = 60;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description =
                    "Labelled threads, one a line; labels of real reports (.labels); or phrasings (.txt), which are only learnt from.")
    private List<Path> files = List.of();

    @Option(names = "--trackers", paramLabel = "DIR", description = "The histories that .labels files refer to.")
    private @Nullable Path trackers;

    @Option(names = "--mistakes", description = "List each extra and each missed fact.")
    private boolean listMistakes;

    @Option(names = "--speed", description = "Also time the reader on one core, after it has warmed up.")
    private boolean speed;

    @Option(
            names = "--train",
            paramLabel = "DIR",
            description = "Learn from the files, write the weights into this folder, and score with them.")
    private @Nullable Path weights;

    @Override
    public Integer call() throws IOException {
        var cases = Cases.in(files, trackers);
        var threads = cases.whole();
        var reader = new ThreadReader(Catalog.bundled());
        if (weights != null) {
            var learnt = new ArrayList<DataFile>();
            reader = Training.teach(reader, cases, learnt::add);
            for (var table : learnt) {
                Files.writeString(weights.resolve(table.name()), table.text());
            }
        }
        var card = new Scorecard(reader, threads);
        if (listMistakes) {
            card.mistakes().forEach(System.out::println);
        }
        card.byAspect().forEach((aspect, counts) -> System.out.printf("%-12s %s%n", aspect.label(), counts.describe()));
        System.out.printf(
                "%-12s %s%n", threads.size() + " threads", card.overall().describe());
        if (speed) {
            time(reader, threads.stream().map(LabelledThread::discussion).toList());
        }
        return 0;
    }

    private static void time(ThreadReader reader, List<Discussion> threads) {
        var clock = ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = clock.getCurrentThreadCpuTime();
            threads.forEach(reader::read);
            least = Math.min(least, clock.getCurrentThreadCpuTime() - start);
        }
        long characters = threads.stream()
                .flatMap(thread -> thread.posts().stream())
                .mapToLong(post -> post.body().length())
                .sum();
        System.out.printf(
                "%.0f threads a second, %.2f ms for 1,000 characters%n",
                threads.size() * 1e9 / least, least / 1e3 / characters);
    }
}
