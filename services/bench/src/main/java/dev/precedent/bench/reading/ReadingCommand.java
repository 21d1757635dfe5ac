package dev.precedent.bench.reading;

import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code reading} evaluation. */
@Command(name = "reading", description = "Scores the reader on files of labelled threads, with no server.")
public final class ReadingCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Labelled threads, one a line.")
    private List<Path> files = List.of();

    @Option(names = "--mistakes", description = "List each extra and each missed fact.")
    private boolean listMistakes;

    @Override
    public Integer call() throws IOException {
        var threads = new ArrayList<LabelledThread>();
        for (var file : files) {
            threads.addAll(LabelledThread.in(file));
        }
        var card = new Scorecard(new ThreadReader(Catalog.bundled()), threads);
        if (listMistakes) {
            card.mistakes().forEach(System.out::println);
        }
        card.byAspect().forEach((aspect, counts) -> System.out.printf("%-12s %s%n", aspect.label(), counts.describe()));
        System.out.printf(
                "%-12s %s%n", threads.size() + " threads", card.overall().describe());
        return 0;
    }
}
