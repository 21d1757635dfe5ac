package dev.precedent.bench.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.catalog.Catalog;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingFloorTest {
    private static final ThreadReader READER = new ThreadReader(Catalog.bundled());
    private static final Path CASES =
            Path.of(System.getProperty("precedent.root"), "services/reader/src/test/resources/cases");

    @Test
    void theReaderHoldsItsScoreOnAllLabelledThreads() throws IOException {
        var threads = threads("*.jsonl");
        var card = new Scorecard(READER, threads);
        var mistakes = String.join("\n", card.mistakes());
        assertThat(threads).hasSizeGreaterThan(2000);
        assertThat(card.overall().precision()).as(mistakes).isGreaterThan(0.975);
        assertThat(card.overall().f1()).as(mistakes).isGreaterThan(0.95);
    }

    @Test
    void weightsLearntFromSomeThreadsReadOthers() throws IOException {
        var lessons = new Cases(
                threads("threads-[0-5].jsonl"), Phrasings.in(CASES.resolve("phrasings.txt")), List.of(), List.of());

        var card = new Scorecard(Training.teach(READER, lessons, weights -> {}), threads("threads-[6-9].jsonl"));

        var workarounds = card.byAspect().get(Aspect.WORKAROUNDS);
        assertThat(workarounds.precision()).isGreaterThan(0.82);
        assertThat(workarounds.f1()).isGreaterThan(0.72);
        assertThat(card.byAspect().get(Aspect.AFFECTED).f1()).isGreaterThan(0.95);
    }

    @Test
    void labelsOfRealReportsTakeTheirTextFromTheTrackers(@TempDir Path folder) throws IOException {
        try (var history = new GZIPOutputStream(Files.newOutputStream(folder.resolve("shop.jsonl.gz")))) {
            history.write("""
                    {"ref": "7", "title": "Crash", "body": "2.1.0 crashes. ACME_POOL=0 avoids it."}
                    {"ref": "8", "title": "Add a dark theme", "body": null}
                    """.getBytes(StandardCharsets.UTF_8));
        }
        var labels = List.of(Files.writeString(folder.resolve("shop.labels"), """
                {"tracker": "shop", "ref": "8", "project": "acme", "fault": false}
                {"tracker": "shop", "ref": "7", "project": "acme", "fault": true, "facts": {"affected": [["acme", "2.1.0"]],
                 "unaffected": [], "platforms": [], "workarounds": [{"start": 15, "end": 26, "state": "works"}]}}
                """));

        var cases = Cases.in(labels, folder);

        assertThat(new Scorecard(READER, cases.whole()).overall()).isEqualTo(new Scorecard.Counts(2, 0, 0));
        assertThat(cases.sorted()).extracting(LabelledThread::title).containsExactly("Add a dark theme");
        assertThatIOException().isThrownBy(() -> Cases.in(labels, null)).withMessageContaining("--trackers");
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
        var card =
                new Scorecard(READER, List.of(new LabelledThread("1", "acme", "Crash", List.of(post), labels, null)));
        assertThat(card.overall()).isEqualTo(new Scorecard.Counts(1, 1, 1));
    }
}
