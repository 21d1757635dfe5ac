package dev.precedent.system.issues;

import static dev.precedent.system.Json.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.system.SharedNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class IssueLifeTest {
    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");
    private final String issue = admin.newIssue(project, "Odd result", "Details follow.");

    @Test
    void keepsAnyTextExactly() {
        var body = "nul \0 \033[31mred\033[0m 崩溃 ошибка 🙂 \"quoted\" back\\slash\r\n";
        var odd = admin.newIssue(project, "崩溃 \0", body);
        admin.post(odd + "/comments", Map.of("body", body)).ok();

        assertThat(admin.get(odd).ok().get("body").asText()).isEqualTo(body);
        assertThat(rows(admin.get(odd + "/comments").ok().get("items"), "body")).containsExactly(body);
    }

    @Test
    void derivesVersionsAndPlatformsFromWholeObservations() {
        report("fails", "1.16.0", "ARM64");
        long stated = report("works", "1.16.0", "x86_64");
        report("works", "v1.15.0", "x86_64");

        var state = admin.get(issue).ok();
        assertThat(rows(state.get("versions"), "component", "version", "outcome"))
                .containsExactly("ucx 1.16.0 mixed", "ucx 1.15.0 works");
        assertThat(rows(state.get("platforms"), "name", "kind", "outcome"))
                .containsExactly("aarch64 arch fails", "x86_64 arch works");
        assertThat(state.at("/versions/0/evidence/1/position").asLong()).isEqualTo(stated);
    }

    @Test
    void aWorkaroundsStandingFollowsEachPersonsLatestTrial() {
        var other = admin.as(admin.newToken("user2", project, "reporter"));
        var trials = issue + "/workarounds/"
                + admin.post(issue + "/workarounds", Map.of("text", "UCX_TLS=rc"))
                        .ok()
                        .get("id")
                        .asText() + "/trials";
        assertThat(standing()).isEqualTo("untested");

        admin.post(trials, Map.of("outcome", "works")).ok();
        assertThat(standing()).isEqualTo("works");
        other.post(trials, Map.of("outcome", "fails")).ok();
        assertThat(standing()).isEqualTo("disputed");
        admin.post(trials, Map.of("outcome", "fails")).ok();
        assertThat(standing()).isEqualTo("fails");
    }

    @Test
    void aStaleETagIsRefusedAndReadingDoesNotMakeItStale() {
        var opened = admin.post(
                "/projects/" + project + "/issues", Map.of("title", "Crash", "body", "It crashes with UCX 1.16.0."));
        var path = opened.header("Location").substring("/api/v1".length());
        var conditional = admin.with("If-Match", opened.header("ETag"));
        admin.awaitSearchable();
        assertThat(admin.get(path).ok().get("versions")).isNotEmpty();

        assertThat(conditional.send("PATCH", path, Map.of("title", "First")).status())
                .isEqualTo(200);
        assertThat(conditional
                        .send("PUT", path + "/status", Map.of("state", "fixed"))
                        .status())
                .isEqualTo(412);
        assertThat(admin.get(path).ok().at("/status/state").asText()).isEqualTo("open");
    }

    @Test
    void showsTheStateAsOfAnyPosition() {
        long before = admin.get(issue).ok().get("position").asLong();
        var status = Map.of(
                "state",
                "not-pursued",
                "reason",
                "unsupported-config",
                "reopenWhen",
                "seen on x86_64",
                "covers",
                Map.of("platforms", List.of("i686")));
        var now = admin.send("PUT", issue + "/status", status).ok();

        assertThat(rows(
                        List.of(now.get("status")),
                        "state",
                        "reason",
                        "reopenWhen",
                        "covers/platforms/0/name",
                        "basis"))
                .containsExactly("not-pursued unsupported-config seen on x86_64 i686 declared");
        assertThat(admin.get(issue + "?asOf=" + before).ok().at("/status/state").asText())
                .isEqualTo("open");
        assertThat(admin.get(issue + "?asOf=" + (before - 1)).status()).isEqualTo(404);
    }

    @Test
    void factsFollowEditsAndPointAtTheirWords() {
        var text = "It also fails with UCX 1.17.0.";
        admin.post(issue + "/comments", Map.of("body", text)).ok();
        admin.awaitSearchable();
        var span = admin.get(issue).ok().at("/versions/0/evidence/0/span");
        assertThat(span.get("post").asInt()).isEqualTo(1);
        assertThat(text.substring(span.get("start").asInt(), span.get("end").asInt()))
                .contains("1.17.0");

        admin.send("PATCH", issue + "/comments/1", Map.of("body", "It also fails with UCX 1.18.0."))
                .ok();
        assertThat(versions()).containsExactly("ucx 1.18.0");

        admin.send("DELETE", issue + "/comments/1", null).ok();
        assertThat(versions()).isEmpty();
        assertThat(admin.get(issue).ok().get("commentCount").asInt()).isZero();
    }

    @Test
    void anImportedFactIsNotItsNamesakesToRetract() {
        admin.importThreads(List.of(Map.of(
                "project",
                project,
                "ref",
                "9",
                "title",
                "Imported",
                "author",
                "user1",
                "environment",
                Map.of("platforms", List.of("aarch64")))));
        var imported = "/projects/" + project + "/issues/2";
        var namesake = admin.as(admin.newToken("user1", project, "reporter"));
        var theirs = admin.get(imported).ok().at("/platforms/0/evidence/0/fact");
        var own = namesake.post(imported + "/workarounds", Map.of("text", "UCX_TLS=rc"))
                .ok()
                .get("fact");

        assertThat(namesake.post(imported + "/retractions", Map.of("fact", theirs))
                        .status())
                .isEqualTo(403);
        namesake.post(imported + "/retractions", Map.of("fact", own)).ok();
    }

    @Test
    void aCorrectionOutlivesReadingAgain() {
        admin.post(issue + "/comments", Map.of("body", "It fails with UCX 1.17.0 and Open MPI 5.0.3."))
                .ok();
        admin.awaitSearchable();
        long fact = admin.get(issue).ok().at("/versions/0/evidence/0/fact").asLong();
        admin.post(issue + "/retractions", Map.of("fact", fact, "component", Map.of("name", "ucx")))
                .ok();

        admin.send(
                        "PATCH",
                        issue + "/comments/1",
                        Map.of("body", "It fails with UCX 1.17.0, Open MPI 5.0.3 and GCC 13.2.0."))
                .ok();
        assertThat(versions()).containsExactlyInAnyOrder("openmpi 5.0.3", "gcc 13.2.0");
    }

    @Test
    void duplicateLinksAreReversibleAndHaveNoCycles() {
        var second = admin.newIssue(project, "Second", "");
        var third = admin.newIssue(project, "Third", "");
        admin.post(issue + "/workarounds", Map.of("text", "reboot")).ok();
        var linked = admin.post(second + "/links", Map.of("kind", "duplicate-of", "number", 1))
                .ok();
        admin.post(third + "/links", Map.of("kind", "duplicate-of", "number", 2))
                .ok();

        assertThat(linked.at("/status/state").asText()).isEqualTo("duplicate");
        assertThat(rows(linked.get("links"), "kind", "number", "workarounds/0/text"))
                .contains("duplicate-of 1 reboot");
        assertThat(admin.post(issue + "/links", Map.of("kind", "duplicate-of", "number", 3))
                        .status())
                .isEqualTo(409);

        admin.send("DELETE", second + "/links/" + project + "/1", null).ok();
        assertThat(admin.get(second).ok().at("/status/state").asText()).isEqualTo("open");
        assertThat(rows(admin.get(issue).ok().get("links"), "kind")).doesNotContain("duplicate-of");
    }

    @Test
    void listsPageToTheirEnd() {
        for (int i = 1; i <= 3; i++) {
            admin.post(issue + "/comments", Map.of("body", "c" + i)).ok();
            admin.newIssue(project, "t" + i, "");
        }
        var comments = admin.get(issue + "/comments?limit=2").ok();
        var rest = admin.get(issue + "/comments?limit=2&after="
                        + comments.get("next").asText())
                .ok();
        var issues =
                admin.get("/projects/" + project + "/issues?limit=2&after=2").ok();

        assertThat(rows(comments.get("items"), "body")).containsExactly("c1", "c2");
        assertThat(rows(rest.get("items"), "body")).containsExactly("c3");
        assertThat(rows(issues.get("items"), "number")).containsExactly("3", "4");
        assertThat(List.of(rest.get("next"), issues.get("next"))).allMatch(JsonNode::isNull);
    }

    private long report(String outcome, String version, String platform) {
        var report = Map.of(
                "outcome",
                outcome,
                "components",
                List.of(Map.of("name", "UCX", "version", version)),
                "platforms",
                List.of(platform),
                "settings",
                Map.of("UCX_TLS", "rc"));
        return admin.post(issue + "/environment-reports", report)
                .ok()
                .get("position")
                .asLong();
    }

    private String standing() {
        return admin.get(issue).ok().at("/workarounds/0/state").asText();
    }

    private List<String> versions() {
        admin.awaitSearchable();
        return rows(admin.get(issue).ok().get("versions"), "component", "version");
    }
}
