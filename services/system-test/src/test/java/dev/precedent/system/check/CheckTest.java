package dev.precedent.system.check;

import static dev.precedent.system.Json.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.system.SharedNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CheckTest {
    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");

    /** A component that no other test's issues name. */
    private final String library = "lib" + project;

    @Test
    void givesVerdictsWithEvidenceAndRetiresWorkaroundsAfterAnUpgrade() {
        var issue = failing(project, "1.16.0", "zen3");
        report(issue, "works", "1.15.0", "zen3");
        var workaround = admin.post(issue + "/workarounds", Map.of("text", "RNDV_THRESH=8192"))
                .ok();
        admin.post(issue + "/workarounds/" + workaround.get("id").asText() + "/trials", Map.of("outcome", "works"))
                .ok();

        var hit = check(admin, "1.16.0", "").at("/items/0");
        assertThat(rows(List.of(hit), "project", "verdict", "inferred", "workarounds/0/state"))
                .containsExactly(project + " fails false works");
        assertThat(hit.get("evidence")).hasSize(1);
        assertThat(rows(check(admin, "1.15.0", "").get("items"), "verdict")).containsExactly("works");
        assertThat(rows(check(admin, "1.18.0", "").get("items"), "verdict", "inferred"))
                .containsExactly("likely-fails true");

        admin.post(issue + "/fixes", Map.of("component", library, "fixed", "1.17.0"))
                .ok();
        assertThat(rows(check(admin, "1.18.0", "").get("items"), "verdict", "unnecessaryWorkarounds/0/text"))
                .containsExactly("works RNDV_THRESH=8192");
    }

    @Test
    void readsAPastedModuleList() {
        var issue = admin.newIssue(project, "Stalls", "");
        admin.post(
                        issue + "/environment-reports",
                        Map.of("outcome", "fails", "components", List.of(Map.of("name", "ucx", "version", "71.3.0"))))
                .ok();
        var member = admin.as(admin.newToken("user1", project, "reader"));

        var answer = member.post(
                        "/check", Map.of("text", "Currently Loaded Modules:\n  1) gcc/13.2.0   2) UCX/71.3.0\n"))
                .ok();

        assertThat(rows(answer.at("/stack/components"), "name", "version")).contains("ucx 71.3.0");
        assertThat(rows(answer.get("items"), "project", "verdict")).first().isEqualTo(project + " fails");
    }

    @Test
    void unreadableIssuesTakeNoPlaceOnAPage() {
        var open = admin.newProject("public");
        failing(open, "1.15.0", "zen3");
        IntStream.range(0, 3).forEach(n -> failing(project, "1.16.0", "zen3"));

        var page = check(admin.anonymous(), "1.16.0", "?limit=1");
        assertThat(rows(page.get("items"), "project")).containsExactly(open);
        assertThat(page.get("next").isNull()).isTrue();

        var seen = new ArrayList<String>();
        for (String after = ""; after != null; after = page.get("next").textValue()) {
            page = check(admin, "1.16.0", "?limit=3&after=" + after);
            seen.addAll(rows(page.get("items"), "number", "verdict"));
        }
        assertThat(seen).containsExactly("3 fails", "2 fails", "1 fails", "1 likely-fails");
    }

    @Test
    void flagsShowInTheIssueAndInSearch() {
        var fixed = failing(project, "1.16.0", "zen3");
        admin.post(fixed + "/fixes", Map.of("component", library, "fixed", "1.17.0"))
                .ok();
        var dropped = failing(project, "1.16.0", "slingshot");
        admin.send(
                        "PUT",
                        dropped + "/status",
                        Map.of(
                                "state",
                                "not-pursued",
                                "reason",
                                "unsupported-config",
                                "covers",
                                Map.of("platforms", List.of("slingshot"))))
                .ok();
        assertThat(flagged("(is:regression OR is:reopenable)")).isEmpty();

        report(fixed, "fails", "1.17.1", "zen3");
        report(dropped, "fails", "1.16.0", "infiniband");

        assertThat(rows(admin.get(fixed).ok().get("flags"), "kind")).containsExactly("regression");
        assertThat(rows(admin.get(dropped).ok().get("flags"), "kind")).containsExactly("reopen");
        assertThat(flagged("is:regression")).containsExactly("1");
        assertThat(flagged("is:reopenable")).containsExactly("2");
    }

    @Test
    void aRequestThatNamesNoStackIsRefused() {
        for (var request : List.of(
                Map.of(), Map.of("text", "No modules loaded"), Map.of("platforms", List.of("zen3"), "after", "x"))) {
            assertThat(admin.post("/check", request).status()).isBetween(400, 422);
        }
    }

    private List<String> flagged(String query) {
        return rows(admin.search("project:" + project + " " + query).get("items"), "number");
    }

    private String failing(String where, String version, String platform) {
        var issue = admin.newIssue(where, "Large messages stall", "");
        report(issue, "fails", version, platform);
        return issue;
    }

    private void report(String issue, String outcome, String version, String platform) {
        admin.post(
                        issue + "/environment-reports",
                        Map.of("outcome", outcome, "components", stack(version), "platforms", List.of(platform)))
                .ok();
    }

    private JsonNode check(Api api, String version, String query) {
        return api.post("/check" + query, Map.of("components", stack(version))).ok();
    }

    private List<Map<String, String>> stack(String version) {
        return List.of(Map.of("name", library, "version", version));
    }
}
