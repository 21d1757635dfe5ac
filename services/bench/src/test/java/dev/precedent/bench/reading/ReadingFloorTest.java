package dev.precedent.bench.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.workaround.Judge;
import dev.precedent.reader.workaround.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ReadingFloorTest {
    private static final ThreadReader READER = new ThreadReader(Catalog.bundled());
    private static final Path CASES =
            Path.of(System.getProperty("precedent.root"), "services/reader/src/test/resources/cases");

    @Test
    void theReaderHoldsItsScoreOnAllLabelledThreads() throws IOException {
        var threads = threads("*.jsonl");
        var card = new Scorecard(READER, threads);
        var mistakes = String.join("\n", card.mistakes());
        assertThat(threads).hasSizeGreaterThan(1000);
        assertThat(card.overall().precision()).as(mistakes).isGreaterThan(0.975);
        assertThat(card.overall().f1()).as(mistakes).isGreaterThan(0.965);
    }

    @Test
    void weightsLearntFromSomeThreadsJudgeTheWorkaroundsOfOthers() throws IOException {
        var lessons = threads("threads-[0-5].jsonl");
        lessons.addAll(Phrasings.in(CASES.resolve("phrasings.txt")));
        var judge = new Judge(new Weights(new DataFile("weights", new Trainer(READER, lessons).table())));

        var card = new Scorecard(new ThreadReader(Catalog.bundled(), judge), threads("threads-[6-9].jsonl"));

        var workarounds = card.byAspect().get(Aspect.WORKAROUNDS);
        assertThat(workarounds.precision()).isGreaterThan(0.82);
        assertThat(workarounds.f1()).isGreaterThan(0.74);
    }

    private static List<LabelledThread> threads(String glob) throws IOException {
        var paths = new TreeSet<Path>();
        try (var files = Files.newDirectoryStream(CASES, glob)) {
            files.forEach(paths::add);
        }
        var threads = new ArrayList<LabelledThread>();
        for (var file : paths) {
            threads.addAll(LabelledThread.in(file));
        }
        return threads;
    }

    @Test
    void aWrongStandingCountsAsExtraAndAsMissed() {
        var post = new LabelledThread.Written("user1", null, "2.1.0 crashes. ACME_POOL=0 avoids it.");
        var labels = new LabelledThread.Labels(
                List.of(List.of("acme", "2.1.0")),
                List.of(),
                List.of(),
                List.of(new LabelledThread.Remedy("POOL=0", "fails")),
                null);
        var card = new Scorecard(READER, List.of(new LabelledThread("1", "acme", "Crash", List.of(post), labels)));
        assertThat(card.overall()).isEqualTo(new Scorecard.Counts(1, 1, 1));
    }
}
