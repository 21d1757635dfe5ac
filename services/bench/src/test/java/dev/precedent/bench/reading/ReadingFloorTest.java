package dev.precedent.bench.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadingFloorTest {
    private static final ThreadReader READER = new ThreadReader(Catalog.bundled());

    @Test
    void theReaderHoldsItsScoreOnAllLabelledThreads() throws IOException {
        var threads = new ArrayList<LabelledThread>();
        var cases = Path.of(System.getProperty("precedent.root"), "services/reader/src/test/resources/cases");
        try (var files = Files.newDirectoryStream(cases, "*.jsonl")) {
            for (var file : files) {
                threads.addAll(LabelledThread.in(file));
            }
        }
        var card = new Scorecard(READER, threads);
        var mistakes = String.join("\n", card.mistakes());
        assertThat(threads).hasSizeGreaterThan(200);
        assertThat(card.overall().precision()).as(mistakes).isGreaterThan(0.97);
        assertThat(card.overall().f1()).as(mistakes).isGreaterThan(0.97);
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
