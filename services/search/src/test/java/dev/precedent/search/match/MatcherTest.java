package dev.precedent.search.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.Head;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.Post;
import dev.precedent.domain.issue.Progress;
import dev.precedent.domain.issue.Summary;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.search.embedding.Vectors;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Without embeddings, as while they trail an import. */
class MatcherTest {
    private static final Model MODEL = Model.bundled();
    private static final Author AUTHOR = new Author("user1", false);
    private static final Instant START = Instant.parse("2024-01-01T00:00:00Z");
    private static final Bounds EVERYTHING = new Bounds(project -> true, null, id -> false);

    private final List<Issue> issues = new ArrayList<>();

    private static Signature failure(int errno) {
        return new Signature(
                Signature.Kind.ERROR,
                "ring_attach could not map the doorbell page, errno = " + errno,
                List.of("ring_attach", "channel_open"),
                List.of("errno=" + errno),
                "v1:ring" + errno,
                true);
    }

    private static Knowledge knowledge(Discussion discussion, Signature... signatures) {
        var span = new Span(0, 0, 1, false);
        return Knowledge.of(
                discussion,
                Stream.of(signatures)
                        .map(signature -> new Finding(signature, span))
                        .toList());
    }

    private Issue file(String project, String title, String body, Signature... signatures) {
        int id = issues.size() + 1;
        var at = START.plus(Duration.ofDays(id));
        var discussion = Discussion.unfiled(project, title, body);
        var head = new Head(
                id,
                new IssueKey(project, id),
                AUTHOR,
                at,
                new Summary(title, List.of(), List.of()),
                null,
                null,
                new Progress(id, 1, at, 1, 0, 0, 0, false),
                null);
        issues.add(new Issue(head, discussion.posts(), knowledge(discussion, signatures)));
        return issues.getLast();
    }

    private List<Match> match(Bounds bounds, String body, Signature... signatures) throws IOException {
        var discussion = Discussion.unfiled("", "", body);
        var report = Report.unfiled(discussion, knowledge(discussion, signatures), START.plus(Duration.ofDays(1000)));
        try (var writer = new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig().setMaxBufferedDocs(50))) {
            for (var issue : issues) {
                var document = new Document();
                MatchFields.add(issue, document);
                writer.addDocument(document);
            }
            try (var reader = DirectoryReader.open(writer)) {
                return new Matcher(new Vectors())
                        .compare(reader, report, Optional::empty, bounds)
                        .best(MODEL, key -> true, 10);
            }
        }
    }

    @Test
    void anEmptyTrackerGivesNoHits() throws IOException {
        assertThat(match(EVERYTHING, "Anything")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "!!!", "the of and", "\0\uD83D"})
    void aReportWithoutWordsGetsOnlyWeakHits(String body) throws IOException {
        file("a", "???", "");
        file("a", "Slow start", "It takes a minute.");
        assertThat(match(EVERYTHING, body)).hasSize(2).allMatch(hit -> hit.score() >= 0 && !hit.likely());
    }

    @Test
    void identifiersMatchWholeAndByTheirParts() throws IOException {
        file("a", "Crash in drawTableHeader", "");
        file("a", "Crash on start", "");
        file("a", "Crash in the footer", "");
        assertThat(match(EVERYTHING, "Drawing the headers of tables crashes")
                        .getFirst()
                        .id())
                .isEqualTo(1);
        assertThat(match(EVERYTHING, "drawTableHeader is slow").getFirst().reasons())
                .contains("Both mention drawTableHeader");
    }

    @Test
    void smallNumbersTellFaultsApart() throws IOException {
        file("a", "Cannot open a channel", failure(1).message(), failure(1));
        var lookAlike = file(
                "b", "Our solver dies", "In the first step.\n" + failure(14).message(), failure(14));

        var hits = match(
                EVERYTHING, "Our solver dies in the first step.\n" + failure(1).message(), failure(1));
        assertThat(hits).extracting(Match::id, Match::likely).containsExactly(tuple(1L, true), tuple(2L, false));
        assertThat(hits.getLast().differences(Knowledge.of(List.of()), lookAlike.knowledge()))
                .containsExactly("errno: 1 here; 14 there");
    }

    private static Signature line(String message, String fingerprint, String... frames) {
        return new Signature(Signature.Kind.ERROR, message, List.of(frames), List.of(), fingerprint, true);
    }

    @Test
    void anErrorLinePastedWithoutItsTraceIsTheSameFailure() throws IOException {
        var traced = line("doorbell ring stalled on hca_0 while draining", "v1:in-ring.c", "ring_drain", "poll_once");
        var issue = file("a", "Solver dies at scale", "Above 64 nodes only.\n" + traced.message(), traced);
        file("a", "Add a dark theme", "");

        var bare = line("doorbell ring stalled on hca_3 while draining", "v1:nowhere");
        var hit = match(EVERYTHING, bare.message(), bare).getFirst();
        assertThat(hit.likely()).isTrue();
        assertThat(hit.reasons()).contains("The same failure: " + bare.message());
        assertThat(hit.differences(Knowledge.of(List.of()), issue.knowledge())).isEmpty();
    }

    @Test
    void oneMessageFromTwoStacksOrWithAnotherVersionIsNotTheSameFailure() throws IOException {
        var known = line("symbol version RING_2.34 not found in libring", "v1:one", "ring_drain", "poll_once");
        file("a", "Does not start", known.message(), known);

        for (var other : List.of(
                line(known.message(), "v1:two", "table_load", "open_table"),
                line(known.message().replace("2.34", "2.17"), "v1:three"))) {
            assertThat(match(EVERYTHING, other.message(), other).getFirst().reasons())
                    .noneMatch(reason -> reason.startsWith("The same failure"));
        }
    }

    @Test
    void aLookAlikeComesBeforeIssuesThatShareNothing() throws IOException {
        file("a", "Cannot open a channel", failure(1).message(), failure(1));
        for (int i = 0; i < 20; i++) {
            file("a", "Add theme " + (char) ('a' + i), "");
        }
        assertThat(match(EVERYTHING, failure(14).message(), failure(14))
                        .getFirst()
                        .id())
                .isEqualTo(1);
    }

    @Test
    void anErrnoInWordsIsASmallNumberToo() throws IOException {
        Function<String, Signature> spawn = cause -> new Signature(
                Signature.Kind.ERROR, "spawn_helper_thread failed: " + cause, List.of(), List.of(), cause, true);
        var denied = spawn.apply("Operation not permitted");
        var other = file("a", "Helper does not start", denied.message(), denied);

        var full = spawn.apply("Cannot allocate memory");
        var hit = match(EVERYTHING, "Helper does not start\n" + full.message(), full)
                .getFirst();
        assertThat(hit.likely()).isFalse();
        assertThat(hit.differences(Knowledge.of(List.of()), other.knowledge()))
                .containsExactly("errno: 12 here; 1 there");
    }

    @Test
    void unreadableIssuesCrowdOutNothing() throws IOException {
        file("open", "Exporter forgets the last row", "");
        for (int i = 0; i < 400; i++) {
            file("secret", "The exporter drops a row of each table", "");
        }
        var hits = match(new Bounds("open"::equals, null, id -> false), "The exporter drops a row of each table");
        assertThat(hits).extracting(Match::id).containsExactly(1L);
    }

    @Test
    void commentsCountOnlyOnceTheyArePosted() throws IOException {
        var opened = file("a", "Something is off", "No idea why.");
        var later = START.plus(Duration.ofDays(50));
        var words = "It happens whenever the quota daemon rotates its journal";
        var comment = new Post(1, null, AUTHOR, words, later, null, false, 0, null);
        issues.set(0, new Issue(opened.head(), List.of(opened.posts().getFirst(), comment), opened.knowledge()));

        assertThat(match(EVERYTHING, words).getFirst().reasons())
                .anyMatch(reason -> reason.startsWith("Its comment 1"));
        assertThat(match(new Bounds(project -> true, later, id -> false), words)
                        .getFirst()
                        .reasons())
                .containsExactly("Only a faint resemblance");
    }

    @Test
    void aHugeBodyLeavesASmallProfile() throws IOException {
        var log = IntStream.range(0, 300_000)
                .mapToObj(line -> "step_" + line + " ok")
                .collect(Collectors.joining("\n"));
        assertThat(Profile.of(Report.of(file("a", "Long log", log)), 0).encode().length)
                .isLessThan(4096);
    }
}
