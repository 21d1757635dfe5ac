package dev.precedent.system.match;

import static dev.precedent.system.Json.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.system.SharedNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatchTest {
    private static final String LOG = """
            [node%d:4411] spool_ring.c:212 ERROR spool_ring_attach failed to map the doorbell page: errno = %d
            ==== backtrace ====
             0  /opt/spool/lib/libspool.so.2(spool_ring_attach+0x91) [0x7f3e5d01c2f1]
             1  /opt/spool/lib/libspool.so.2(spool_channel_open+0x6a) [0x7f3e5e4a19da]
            """;

    private final Api admin = SharedNode.admin();
    private final String solver = admin.newProject("private");
    private final String library = admin.newProject("private");
    private final Api user = admin.as(admin.post(
                    "/tokens",
                    Map.of(
                            "name",
                            "maint1",
                            "grants",
                            Stream.of(solver, library)
                                    .map(project -> Map.of("project", project, "role", "maintainer"))
                                    .toList()))
            .ok()
            .path("token")
            .asText());

    private JsonNode match(Api api, Map<String, ?> report) {
        return api.post("/match", report).ok().path("items");
    }

    @Test
    void theSameErrorFromAnotherProgramIsLikelyAndALookAlikeIsNot() {
        var known = user.newIssue(library, "Channels cannot be opened in containers", LOG.formatted(3, 1));
        user.post(known + "/workarounds", Map.of("text", "SPOOL_DOORBELL=poll")).ok();
        user.newIssue(library, "The manual lacks an index", "Please add one.");
        admin.awaitSearchable();

        var same = match(user, Map.of("body", "Our weather model dies at once.\n" + LOG.formatted(17, 1)))
                .path(0);
        assertThat(rows(List.of(same), "project", "number", "likely", "status/state"))
                .containsExactly(library + " 1 true open");
        assertThat(rows(same.path("workarounds"), "text")).containsExactly("SPOOL_DOORBELL=poll");
        assertThat(same.at("/reasons/0").asText())
                .startsWith("The same failure")
                .contains("spool_ring_attach");

        // Other tests' public issues may come before it.
        var lookAlike = match(user, Map.of("body", LOG.formatted(3, 12), "limit", 5))
                .valueStream()
                .filter(hit -> hit.path("project").asText().equals(library))
                .findFirst()
                .orElseThrow();
        assertThat(rows(List.of(lookAlike), "number", "likely")).containsExactly("1 false");
        assertThat(lookAlike.at("/differences/0").asText()).isEqualTo("errno: 12 here; 1 there");

        var outsider = admin.as(admin.newToken("user1", solver, "reader"));
        assertThat(match(outsider, Map.of("body", LOG.formatted(3, 1))).toString())
                .doesNotContain(library);
        assertThat(outsider.get(known + "/duplicates").status()).isEqualTo(404);
    }

    @Test
    void aNewIssueGetsASuggestionThatAMaintainerDismissesForGood() {
        user.newIssue(library, "Attach fails on the login nodes", LOG.formatted(3, 13));
        var filed = user.newIssue(solver, "Crash in the first exchange", LOG.formatted(8, 13));
        admin.awaitSettled();
        assertThat(rows(user.get(filed).ok().path("links"), "kind", "project")).containsExactly("suggested " + library);
        assertThat(user.get(filed).ok().path("revision").asInt()).isEqualTo(1);
        assertThat(rows(user.get(filed + "/duplicates").ok().path("items"), "project", "likely"))
                .startsWith(library + " true")
                .noneMatch(row -> row.startsWith(solver));

        user.post(filed + "/links", Map.of("kind", "unrelated", "project", library, "number", 1))
                .ok();
        admin.awaitSettled();
        assertThat(rows(user.get(filed).ok().path("links"), "kind")).containsExactly("unrelated");
        assertThat(user.get(filed + "/duplicates").text()).doesNotContain(library);
        assertThat(user.get("/projects/" + library + "/issues/1/duplicates").text())
                .doesNotContain(solver);
    }

    @Test
    void beforeJudgesAsOfThatTime() {
        var comment = Map.of(
                "ref",
                "c",
                "author",
                "user2",
                "created",
                "2001-06-01T00:00:00Z",
                "body",
                "Mine says\n" + LOG.formatted(3, 19) + "\nSetting SPOOL_DOORBELL=poll fixed it for me.");
        admin.importThreads(List.of(
                Map.of(
                        "project",
                        library,
                        "ref",
                        "a",
                        "title",
                        "Channel will not open",
                        "created",
                        "2001-01-01T00:00:00Z",
                        "comments",
                        List.of(comment)),
                Map.of(
                        "project",
                        library,
                        "ref",
                        "b",
                        "body",
                        LOG.formatted(5, 19),
                        "created",
                        "2001-09-01T00:00:00Z")));
        user.send("PUT", "/projects/" + library + "/issues/1/status", Map.of("state", "fixed"))
                .ok();
        admin.awaitSettled();
        var log = LOG.formatted(9, 19);
        String[] fields = {"ref", "likely", "status/state", "workarounds/0/text"};

        assertThat(rows(match(user, Map.of("body", log, "before", "2001-03-01T00:00:00Z")), fields))
                .containsExactly("a false open ");
        assertThat(rows(match(user, Map.of("body", log, "before", "2001-07-01T00:00:00Z")), fields))
                .containsExactly("a true open SPOOL_DOORBELL=poll");
        assertThat(rows(match(user, Map.of("body", log)), fields))
                .contains("a true fixed SPOOL_DOORBELL=poll", "b true open ");
        assertThat(rows(user.get("/projects/" + library + "/issues/2").ok().path("links"), "project"))
                .as("imported issues get no suggestions")
                .doesNotContain(library);
    }

    @Test
    void badQuestionsAreRefusedByField() {
        Map.of(
                        "body", Map.of("body", " "),
                        "before", Map.of("body", "x", "before", "yesterday"),
                        "limit", Map.of("body", "x", "limit", 0),
                        "project", Map.of("body", "x", "project", "Not A Key"))
                .forEach((field, question) -> {
                    var reply = user.post("/match", question);
                    assertThat(reply.status()).isBetween(400, 422);
                    assertThat(reply.text()).contains(field);
                });
    }
}
