package dev.precedent.system.intake;

import static dev.precedent.system.Json.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Reply;
import dev.precedent.system.SharedNode;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FailureIntakeTest {
    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");
    private final Api bot = admin.as(admin.newToken("bot1", project, "reporter"));
    private final String failures = "/projects/" + project + "/failures";
    private final String issues = "/projects/" + project + "/issues";

    @Test
    void sixteenBotsOnTwoNodesMakeOneIssue() {
        try (var second = NodeProcess.started(NodeProcess.using(SharedNode.get().database()))) {
            var other = new Api(second.url(), bot.headers());
            var replies =
                    atOnce(16, n -> (n % 2 == 0 ? bot : other).post(failures, run(n, n < 10 ? "1.16.0" : "1.17.0")));

            assertThat(replies).extracting(Reply::status).containsOnly(200, 201).containsOnlyOnce(201);
        }
        assertThat(admin.get(issues).ok().get("items")).hasSize(1);
        var issue = admin.get(issues + "/1").ok();
        assertThat(issue.get("title").asText()).isEqualTo("Assertion `ghost_cells <= halo_capacity' failed.");
        assertThat(issue.get("body").asText()).contains("pack_faces").hasSizeLessThan(2_000);
        assertThat(issue.at("/occurrences/total").asInt()).isEqualTo(16);
        assertThat(rows(issue.get("observations"), "configuration/components/0/version", "occurrences"))
                .contains("1.16.0 10", "1.17.0 6");
    }

    @Test
    void aBareSignalNeverAttaches() {
        var bare = Map.of("log", "running ./solver\nSegmentation fault (core dumped)\n");

        assertThat(rows(
                        List.of(
                                bot.post(failures, bare).ok(),
                                bot.post(failures, bare).ok()),
                        "outcome",
                        "issue/number",
                        "signature/distinctive"))
                .containsExactly("opened 1 false", "opened 2 false");
    }

    @Test
    void attachesToAPersonsIssueAndFollowsItToTheOriginal() {
        var original = admin.newIssue(project, "Halo buffers are too small", "Seen with wide stencils.");
        var duplicate = admin.newIssue(project, "Solver aborts", "It ends with\n```\n" + crash(7) + "```");
        admin.awaitSearchable();
        assertThat(filed(run(1, "1.16.0"))).isEqualTo("attached 2");

        admin.post(duplicate + "/links", Map.of("kind", "duplicate-of", "project", project, "number", 1))
                .ok();

        assertThat(filed(run(2, "1.16.0"))).isEqualTo("attached 1");
        assertThat(admin.get(original).ok().at("/occurrences/total").asInt()).isEqualTo(1);
    }

    @Test
    void aRetractedSignatureTakesNoMoreReports() {
        var opened = bot.post(failures, run(1, "1.16.0")).ok();
        admin.awaitSearchable();
        admin.post(
                        issues + "/1/retractions",
                        Map.of(
                                "fact",
                                opened.at("/issue/signatures/0/evidence/0/fact").asLong()))
                .ok();

        assertThat(List.of(filed(run(2, "1.16.0")), filed(run(3, "1.16.0")))).containsExactly("opened 2", "attached 2");
    }

    @Test
    void anIssueWhoseFactsHoldAnOlderFingerprintIsNotSplit() throws SQLException {
        filed(run(1, "1.16.0"));
        admin.awaitSearchable();
        try (var connection = SharedNode.get().connect();
                var older = connection.prepareStatement(
                        "update facts set lookup = replace(lookup, ' v', ' v0') where lookup like ?")) {
            older.setString(1, "signature " + project + " %");
            assertThat(older.executeUpdate()).isPositive();
        }

        assertThat(filed(run(2, "1.16.0"))).isEqualTo("attached 1");
    }

    @Test
    void namesRelatedIssuesFromOtherProjectsThatTheBotMayRead() {
        var open = admin.newProject("public");
        var closed = admin.newProject("private");
        String log = "solver: ring.c:9: drain: Assertion `pending_" + project + " < ring_slots' failed.";
        List.of(open, closed).forEach(other -> admin.newIssue(other, "Aborts while draining", "```\n" + log + "\n```"));
        admin.awaitSearchable();

        for (String outcome : List.of("opened", "attached")) {
            var answer = bot.post(failures, Map.of("log", log)).ok();
            assertThat(answer.get("outcome").asText()).isEqualTo(outcome);
            assertThat(rows(answer.get("related"), "project")).startsWith(open).doesNotContain(closed, project);
        }
    }

    @Test
    void aRetryIsCountedOnce() {
        var retrying = bot.with("Idempotency-Key", "job-1");

        assertThat(atOnce(2, n -> retrying.post(failures, run(1, "1.16.0"))))
                .extracting(Reply::status)
                .containsOnly(201);
        assertThat(admin.get(issues + "/1").ok().at("/occurrences/total").asInt())
                .isEqualTo(1);
    }

    @Test
    void everNewConfigurationsLeaveTheIssueSmallAndTheFrequentOnesCounted() {
        atOnce(3, n -> bot.post(failures, run(n, "1.16.0")));
        atOnce(130, n -> bot.post(failures, run(n, "2.0." + n)));
        var issue = bot.post(failures, run(0, "3.0.0")).ok().get("issue");

        assertThat(issue.at("/occurrences/total").asInt()).isEqualTo(134);
        assertThat(rows(issue.get("observations"), "configuration/components/0/version", "occurrences").stream()
                        .filter(row -> !row.endsWith(" 0")))
                .hasSize(100)
                .contains("1.16.0 3", "3.0.0 1");
    }

    @Test
    void aFailureThatComesBackAfterItsFixIsFlagged() {
        filed(run(1, "1.16.0"));
        admin.send("PUT", issues + "/1/status", Map.of("state", "fixed")).ok();
        assertThat(flagsAfter("1.16.0")).containsExactly("regression");

        admin.post(issues + "/1/fixes", Map.of("component", "ucx", "fixed", "1.17.0"))
                .ok();
        assertThat(flagsAfter("1.16.0")).isEmpty();
        assertThat(flagsAfter("1.17.0")).containsExactly("regression");
    }

    @Test
    void refusesStrangersReadersAndBadReports() {
        var reader = admin.as(admin.newToken("user1", project, "reader"));

        assertThat(admin.anonymous().post(failures, run(1, "1.16.0")).status()).isEqualTo(401);
        assertThat(reader.post(failures, run(1, "1.16.0")).status()).isEqualTo(403);
        assertThat(bot.post(failures, Map.of("log", " ")).text()).contains("log", "blank");
        assertThat(bot.post(failures, Map.of("log", "x", "url", "job 7")).text())
                .contains("url", "https://");
        assertThat(bot.post(failures, Map.of("log", "x".repeat((4 << 20) + 1))).status())
                .isEqualTo(413);
        assertThat(admin.get(issues).ok().get("items")).isEmpty();
    }

    private List<String> flagsAfter(String version) {
        return rows(bot.post(failures, run(2, version)).ok().at("/issue/flags"), "kind");
    }

    private String filed(Object run) {
        return rows(List.of(bot.post(failures, run).ok()), "outcome", "issue/number")
                .getFirst();
    }

    private static Map<String, Object> run(int job, String version) {
        return Map.of(
                "log",
                "step finished\n".repeat(500) + crash(job) + "cleaning up\n".repeat(100),
                "components",
                List.of(Map.of("name", "ucx", "version", version)));
    }

    private static String crash(int job) {
        return "[node%d:%d] solver: /builds/job%d/halo.c:%d: pack_faces: Assertion `ghost_cells <= halo_capacity' failed.\n"
                .formatted(job, 4000 + job, job, 80 + job);
    }

    private static List<Reply> atOnce(int count, IntFunction<Reply> request) {
        try (var threads = Executors.newFixedThreadPool(16)) {
            var replies = IntStream.range(0, count)
                    .mapToObj(n -> CompletableFuture.supplyAsync(() -> request.apply(n), threads))
                    .toList();
            return replies.stream().map(CompletableFuture::join).toList();
        }
    }
}
