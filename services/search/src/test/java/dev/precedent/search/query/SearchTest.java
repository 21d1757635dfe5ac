package dev.precedent.search.query;

import static dev.precedent.search.index.Samples.VOCABULARY;
import static dev.precedent.search.index.Samples.issue;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.domain.Refusal;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Workaround;
import dev.precedent.domain.issue.Status;
import dev.precedent.search.index.FacetTable;
import dev.precedent.search.index.IssueIndex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    private static IssueIndex index;

    @BeforeAll
    static void fill(@TempDir Path folder) throws IOException {
        index = IssueIndex.open(folder, VOCABULARY, "epoch", "");
        Stream.of(
                        issue(
                                        1,
                                        "ucx",
                                        "Allgather hangs on Arm",
                                        "In MPIDI_CH3I_CM_SHMEM_Sync, on mlx5_0:1. exit status: 1")
                                .seen(Outcome.FAILS, "ucx", "1.15.0", "aarch64")
                                .fact(new Trial(
                                        new Workaround("UCX_TLS=tcp"), Trial.Result.WORKS, Configuration.EMPTY, null))
                                .then(new Event.IssueLabelled(List.of("Good First", "bug"))),
                        issue(
                                        2,
                                        "mpich",
                                        "Crash in <b>std::vector</b>",
                                        "A NullPointerException from JavaScript & rank_n()")
                                .seen(Outcome.FAILS, "ucx", "1.16.0", "zen3")
                                .seen(Outcome.WORKS, "ucx", "1.15.0", "aarch64")
                                .fact(new Fix("ucx", null, null, "1.17.1"))
                                .then(new Event.StatusChanged(Status.of(Status.State.FIXED))),
                        issue(
                                        3,
                                        "upcxx",
                                        "Café résumé",
                                        "\033[31mfatal\033[0m nul\0byte 通信が停止する Привет " + "x".repeat(50_000))
                                .comment("first ends here")
                                .comment("second is hanging with --enable-debug")
                                .seen(Outcome.FAILS, "ucx", "main", "summit")
                                .seen(Outcome.FAILS, "openmpi", "1a2b3c4d5e", "summit")
                                .seen(Outcome.FAILS, "@scope/pkg", null, "summit")
                                .then(new Event.IssueAssigned(List.of("maint1")))
                                .then(new Event.StatusChanged(new Status(
                                        Status.State.NOT_PURSUED, Status.Reason.UPSTREAM, "a new driver", null))),
                        issue(4, "secret", "Hidden crash", "shmem sync")
                                .comment("withdrawn words")
                                .then(new Event.CommentDeleted(1))
                                .fact(new Workaround("long ".repeat(2000)))
                                .fact(new Signature(
                                        Signature.Kind.CRASH,
                                        "Bus error",
                                        List.of("poll_cq"),
                                        List.of(),
                                        "v1:9f3a",
                                        true)))
                .forEach(sample -> index.put(sample.build()));
        index.refresh();
    }

    @AfterAll
    static void close() throws IOException {
        index.close();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            '' => 1 2 3 4
            hang => 1 3
            hang arm => 1
            "hangs on arm" => 1
            “arm on hangs” =>
            "here second" =>
            arm OR vector => 1 2
            hang arm OR crash hidden => 1 4
            (arm OR vector) -crash => 1
            -crash => 1 3
            -(crash OR arm) => 3
            arm OR -hang => 1 2 4
            MPIDI_CH3I_CM_SHMEM_Sync => 1
            mpidi_ch3i_cm_shmem_sync => 1
            ch3i => 1
            SHMEM_Sync => 1 4
            "SHMEM_Sync" =>
            pointer => 2
            PointerException => 2
            "nullpointerexception from javascript" => 2
            std::vector => 2
            vector::std =>
            mlx5_0:1 => 1
            (rank_n()) => 2
            on mlx5_0:1). exit status: 1 => 1
            "hangs (arm => 1
            --enable-debug => 3
            UCX_TLS=tcp => 1
            cafe RÉSUMÉ => 3
            fatal byte => 3
            停止 привет => 3
            止停 =>
            withdrawn =>
            ?! =>
            title:hang => 1
            project:UCX,mpich => 1 2
            is:open => 1 4
            is:closed -status:fixed => 3
            status:not-pursued reason:upstream driver => 3
            label:"good first" => 1
            author:user2 OR assignee:maint1 OR ref:r-4 => 2 3 4
            created:2024-01-02 => 2
            created:>2024-01-02 => 3 4
            created:2023..2024-01-02 => 1 2
            created:<2024-01-01T14:00:00+01:00 => 1
            updated:>=2025 => 2 3 4
            platform:aarch64 => 1
            platform:AMD64 => 2
            works-on:aarch64 => 2
            workaround:works => 1
            workaround:none => 2 3
            signature:v1:9f3a signature:poll_cq signature:"bus error" => 4
            affects:ucx => 1 2 3
            affects:ucx@1.15.0 => 1
            affects:ucx@1.16 => 2
            affects:ucx@>=1.16 => 2 3
            affects:ucx@1.14..1.17 => 1 2
            affects:ompi@1a2b3c4 component:@scope/pkg => 3
            works:ucx@1.15.0 => 2
            fixed-in:ucx@1.17 fixed-in:<=1.18 fixed-in:ucx => 2
            fixed-in:1.16 =>
            """)
    void finds(String query, String expected) {
        assertThat(ids(search(query)).stream().sorted().map(String::valueOf).collect(Collectors.joining(" ")))
                .isEqualTo(expected == null ? "" : expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            hang status:opne => at character 13: status: takes one of open, needs-info
            status:open,done => at character 13
            status: => at character 8
            affects:ucx@>= => at character 13: affects: takes a version or a range
            affects:ucx@ => at character 13
            affects:ucx>=1.2 => takes a component
            affects:1.16 => takes a component
            affects:ucx@2..1 => older version first
            created:2024-13 => at character 9: created: takes a date
            label:"good first => at character 7: this quote is never closed
            sort:size => one of relevance
            sort:created sort:updated => at character 19
            """)
    void saysWhereAQualifierIsMalformed(String query, String message) {
        assertThatThrownBy(() -> search(query)).isInstanceOf(Refusal.class).hasMessageContaining(message);
    }

    @Test
    void answersUpToItsLimitsAndRefusesBeyond() {
        var widest = IntStream.range(0, 200).mapToObj(n -> "getRank" + n).collect(Collectors.joining(" OR "));
        assertThat(search(widest).total()).isZero();
        assertThatThrownBy(() -> search(widest + " more")).hasMessageContaining("200 words");
        assertThatThrownBy(() -> search("(".repeat(21) + "a")).hasMessageContaining("20 levels");
        assertThatThrownBy(() -> search("a".repeat(4001))).hasMessageContaining("4000 characters");
    }

    @Test
    void anyTextIsAnsweredOrRefused() {
        var random = new Random(4);
        var pieces = List.of(
                "(",
                ")",
                "\"",
                "-",
                " ",
                " ",
                " OR ",
                "hang",
                "_",
                "aB",
                ":",
                "@",
                "..",
                ">",
                "1",
                ",",
                "停",
                "\u0301",
                "\uD83D",
                "\0",
                "\033[",
                "affects:",
                "created:",
                "sort:created",
                "signature:",
                "fixed-in:");
        int answered = 0;
        for (int round = 0; round < 3000; round++) {
            var query = random.ints(1 + random.nextInt(8), 0, pieces.size()).mapToObj(pieces::get);
            try {
                assertThat(search(query.collect(Collectors.joining())).total()).isBetween(0, 4);
                answered++;
            } catch (Refusal refusal) {
                assertThat(refusal).hasMessageStartingWith("q: at character ");
            }
        }
        assertThat(answered).isGreaterThan(1500);
    }

    @Test
    void sorts() {
        assertThat(ids(search(""))).containsExactly(4L, 3L, 2L, 1L);
        assertThat(ids(search("sort:created-asc"))).containsExactly(1L, 2L, 3L, 4L);
        assertThat(ids(search("sort:comments"))).startsWith(3L);
        assertThat(ids(search("hang"))).as("a title before a comment").containsExactly(1L, 3L);
    }

    @Test
    void unreadableProjectsAreInNoHitCountOrFacet() {
        var results = Search.run(index, SearchQuery.parse("crash", VOCABULARY), "mpich"::equals, null, 1);
        assertThat(ids(results)).containsExactly(2L);
        assertThat(results.total()).isEqualTo(1);
        assertThat(results.next()).isNull();
        assertThat(results.facets().get("project")).containsExactly(new FacetTable.Count("mpich", 1));
        assertThat(results.facets().get("workaround")).isEmpty();
    }

    @Test
    void eachFacetCountIsWhatItsQualifierFinds() {
        var facets = search("").facets();
        assertThat(facets).containsOnlyKeys("project", "status", "platform", "component", "workaround", "label");
        facets.forEach((facet, counts) -> assertThat(counts)
                .isNotEmpty()
                .allMatch(count -> search(facet + ":\"" + count.value() + "\"").total() == count.count()));
    }

    @Test
    void highlightsAreEscapedAndShowWhatMatched() {
        assertThat(search("std::vector pointer").hits().getFirst().highlight())
                .isEqualTo(new Results.Highlight(
                        "Crash in &lt;b&gt;<mark>std::vector</mark>&lt;/b&gt;",
                        "A Null<mark>Pointer</mark>Exception from JavaScript &amp; rank_n()",
                        0));
        assertThat(search("cafe hangs").hits().getFirst().highlight())
                .isEqualTo(new Results.Highlight(
                        "<mark>Café</mark> résumé", "second is <mark>hanging</mark> with --enable-debug", 2));
        assertThat(search("cm_shmem").hits().getFirst().highlight().snippet())
                .contains("CH3I_<mark>CM_SHMEM</mark>_Sync");
        assertThat(search("fatal 停止").hits().getFirst().highlight().snippet())
                .startsWith("<mark>fatal</mark> nul byte 通信が<mark>停止</mark>する")
                .hasSizeLessThan(300);
    }

    @Test
    void aHitCarriesItsStatusAndWorkarounds() {
        var card = search("driver").hits().getFirst().card();
        assertThat(card.status().label()).isEqualTo("not-pursued/upstream");
        assertThat(card.ref()).isEqualTo("R-3");
        assertThat(card.commentCount()).isEqualTo(2);
        assertThat(search("hidden")
                        .hits()
                        .getFirst()
                        .card()
                        .workarounds()
                        .getFirst()
                        .text())
                .hasSize(10_000);
    }

    @Test
    void saysWhetherOneIssueMatches() {
        var query = SearchQuery.parse("affects:ucx@>=1.16 -hang", VOCABULARY);
        assertThat(List.of(1, 2, 3, 4, 5))
                .filteredOn(id -> query.matches(index, id))
                .containsExactly(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"timeout OR stall", "timeout sort:updated-asc", ""})
    void pagesNeitherRepeatNorSkipWhileIssuesArrive(String text, @TempDir Path folder) throws IOException {
        var random = new Random(9);
        var query = SearchQuery.parse(text, VOCABULARY);
        try (var growing = IssueIndex.open(folder, VOCABULARY, "epoch", "")) {
            for (int id = 1; id <= 60; id++) {
                var body = "timeout ".repeat(1 + random.nextInt(3)) + "stall ".repeat(random.nextInt(3));
                growing.put(issue(id, "ucx", "Slow", body).build());
            }
            growing.refresh();
            var expected = ids(Search.run(growing, query, project -> true, null, 100));
            var paged = new ArrayList<Long>();
            String after = null;
            for (int id = 61; paged.isEmpty() || after != null; id++) {
                var page = Search.run(growing, query, project -> true, after, 7);
                paged.addAll(ids(page));
                after = page.next();
                growing.put(issue(id, "ucx", "New", "stall " + "filler ".repeat(500))
                        .build());
                growing.refresh();
            }
            assertThat(paged)
                    .doesNotHaveDuplicates()
                    .filteredOn(id -> id <= 60)
                    .hasSize(60)
                    .isEqualTo(expected);
            assertThatThrownBy(() -> Search.run(growing, query, project -> true, "comment-count_1_1", 7))
                    .isInstanceOf(Refusal.class);
        }
    }

    private static Results search(String query) {
        return Search.run(index, SearchQuery.parse(query, VOCABULARY), project -> true, null, 20);
    }

    private static List<Long> ids(Results results) {
        return results.hits().stream().map(hit -> hit.card().id()).toList();
    }
}
