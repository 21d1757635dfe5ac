package dev.precedent.search.index;

import static dev.precedent.search.index.Samples.VOCABULARY;
import static dev.precedent.search.index.Samples.issue;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.domain.knowledge.Issue;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.LockObtainFailedException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IssueIndexTest {
    @TempDir
    Path folder;

    @BeforeEach
    void commitTwentyIssues() throws IOException {
        try (var index = open()) {
            for (int id = 1; id <= 20; id++) {
                index.put(issue(id, "ucx", "Hang", id == 1 ? "password hunter2" : "plain")
                        .build());
            }
            index.commit(20);
            index.put(issue(21, "ucx", "Not committed", "").build());
        }
    }

    @Test
    void resumesFromItsLastCommit() throws IOException {
        assertOpensWith(open(), 20);
    }

    @ParameterizedTest
    @CsvSource({"restored, catalog", "epoch, another catalog"})
    void startsAgainForAnotherLogOrRecipe(String epoch, String recipe) throws IOException {
        assertOpensWith(IssueIndex.open(folder, VOCABULARY, epoch, recipe), 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"segments_1", "_0.si", "_0.cfs"})
    void startsAgainWhenOneBitIsFlipped(String file) throws IOException {
        var bytes = Files.readAllBytes(folder.resolve(file));
        bytes[bytes.length / 2] ^= 1;
        Files.write(folder.resolve(file), bytes);
        assertOpensWith(open(), 0);
    }

    @Test
    void leavesAnIndexInUseAlone() throws IOException {
        try (var first = open()) {
            assertThatThrownBy(this::open).isInstanceOf(LockObtainFailedException.class);
            first.verify();
        }
        assertOpensWith(open(), 20);
    }

    @Test
    void aLargeIssueReplacesItsEarlierSelf() throws IOException {
        try (var index = open()) {
            index.put(issue(1, "ucx", "Hang", "buffered").build());
            index.putLarge(issue(1, "ucx", "Hang", "grown").build());
            index.refresh();
            assertThat(Stream.of("hang", "hunter2", "buffered", "grown").map(word -> count(index, word)))
                    .containsExactly(20, 0, 0, 1);
        }
    }

    @Test
    void anIssueThatCannotBeIndexedStopsNoOther() throws IOException {
        var sound = issue(1, "ucx", "Hang", "").build();
        try (var index = open()) {
            index.put(new Issue(sound.head(), sound.posts(), null));
            index.put(issue(21, "ucx", "Later", "").build());
            index.refresh();
            assertThat(Stream.of("hang", "hunter2", "later").map(word -> count(index, word)))
                    .containsExactly(19, 0, 1);
        }
    }

    @Test
    void purgingRemovesReplacedTextFromTheFiles() throws Exception {
        try (var index = open()) {
            index.put(issue(1, "ucx", "Hang", "password [redacted]").build());
            index.commit(21);
            assertThat(contents()).contains("hunter2");
            index.purge();
            assertThat(contents()).contains("[redacted]").doesNotContain("hunter2");
            assertThat(count(index, "hang")).isEqualTo(20);
        }
    }

    @Test
    void aRenderingLastsUntilItsIssueIsPutAgain() throws Exception {
        var issue = issue(2, "ucx", "Hang", "plain").build();
        try (var index = open()) {
            index.put(issue, same -> rendering("first swordfish"));
            index.commit(21);
            assertThat(rendered(index, issue)).isEqualTo("7 first swordfish");
            assertThat(index.<Rendering>read(searcher ->
                            searcher.rendering(issue.key(), id -> id != 2).orElse(null)))
                    .isNull();
            assertThat(contents()).contains("swordfish");

            index.put(issue, same -> rendering("again ".repeat(3)));
            assertThat(rendered(index, issue)).isEqualTo("7 again again again ");
            index.purge();
            assertThat(contents()).doesNotContain("swordfish");

            index.put(issue);
            assertThat(rendered(index, issue)).isNull();
            index.put(issue, same -> rendering("small"));
            index.putLarge(issue);
            assertThat(rendered(index, issue)).isNull();
        }
    }

    private static Rendering rendering(String text) {
        return new Rendering(7, text.getBytes(StandardCharsets.UTF_8));
    }

    private static String rendered(IssueIndex index, Issue issue) throws IOException {
        index.refresh();
        var kept = index.read(searcher -> searcher.rendering(issue.key(), id -> true))
                .orElse(null);
        return kept == null ? null : kept.revision() + " " + new String(kept.bytes(), StandardCharsets.UTF_8);
    }

    private IssueIndex open() throws IOException {
        return IssueIndex.open(folder, VOCABULARY, "epoch", "catalog");
    }

    private static void assertOpensWith(IssueIndex index, int issues) throws IOException {
        try (index) {
            assertThat(index.position()).isEqualTo(issues);
            assertThat(index.<Integer>read(searcher -> searcher.getIndexReader().numDocs()))
                    .isEqualTo(issues);
        }
    }

    private static int count(IssueIndex index, String word) {
        return index.read(searcher -> searcher.count(
                new TermQuery(new Term(Fields.TEXT, Words.terms(word).getFirst()))));
    }

    private String contents() throws IOException {
        var all = new StringBuilder();
        try (var files = Files.newDirectoryStream(folder, "_*")) {
            for (var file : files) {
                all.append(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return all.toString();
    }
}
