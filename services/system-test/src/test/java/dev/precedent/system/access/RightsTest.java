package dev.precedent.system.access;

import static dev.precedent.system.Json.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.harness.Patience;
import dev.precedent.system.SharedNode;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RightsTest {
    private final Api admin = SharedNode.admin();
    private final String hidden = admin.newProject("private");
    private final String open = admin.newProject("public");

    @Test
    void aPrivateProjectShowsNowhere() {
        var secret = admin.newIssue(hidden, "Embargoed", "text");
        var visible = admin.newIssue(open, "Known", "text");
        admin.post(visible + "/links", Map.of("kind", "same-failure", "project", hidden, "number", 1))
                .ok();
        admin.importThreads(List.of(Map.of(
                "project",
                open,
                "ref",
                "7",
                "title",
                "t",
                "duplicate_of",
                List.of(Map.of("project", hidden, "ref", "1")))));
        assertThat(admin.get(visible).text()).contains(hidden);

        for (var stranger : List.of(admin.anonymous(), admin.as(admin.newToken("user1", open, "maintainer")))) {
            for (var path : List.of(
                    "/projects/" + hidden,
                    "/projects/" + hidden + "/issues",
                    secret,
                    secret + "/comments",
                    secret + "/events",
                    secret + "?asOf=999999",
                    "/events?project=" + hidden)) {
                assertThat(stranger.get(path).text())
                        .isEqualTo(stranger.get("/projects/never-made").text())
                        .contains("404");
            }
            for (var path : List.of(
                    "/projects?limit=1000",
                    "/projects/" + open + "/issues",
                    visible,
                    visible + "?asOf=999999",
                    visible + "/events")) {
                assertThat(stranger.get(path).ok().toString()).contains(open).doesNotContain(hidden, "Embargoed");
            }
            assertThat(stranger.events("/events").toString()).contains(open).doesNotContain(hidden, "Embargoed");
        }
    }

    @Test
    void projectsArePrivateUnlessAsked() {
        assertThat(admin.post("/projects", Map.of("key", hidden + "-2"))
                        .ok()
                        .get("visibility")
                        .asText())
                .isEqualTo("private");
        assertThat(admin.post("/projects", Map.of("key", hidden)).status()).isEqualTo(409);
    }

    @Test
    void reportersChangeOnlyTheirOwnWords() {
        var one = admin.as(admin.newToken("user1", hidden, "reporter"));
        var other = admin.as(admin.newToken("user2", hidden, "reporter"));
        var issue = one.newIssue(hidden, "Mine", "");
        one.post(issue + "/comments", Map.of("body", "first")).ok();

        assertThat(other.send("PATCH", issue, Map.of("title", "Theirs")).status())
                .isEqualTo(403);
        assertThat(other.send("DELETE", issue + "/comments/1", null).status()).isEqualTo(403);
        assertThat(one.send("PUT", issue + "/status", Map.of("state", "fixed")).status())
                .isEqualTo(403);
        assertThat(one.send("PATCH", issue + "/comments/1", Map.of("body", "second"))
                        .status())
                .isEqualTo(200);
    }

    @Test
    void tokensAreStoredHashedAndCanBeListedAndRevoked() throws SQLException {
        var issued = admin.post(
                        "/tokens",
                        Map.of("name", "bot1", "grants", List.of(Map.of("project", hidden, "role", "reader"))))
                .ok();
        var secret = issued.get("token").asText();
        assertThat(admin.as(secret).get("/projects/" + hidden).status()).isEqualTo(200);

        var listed = admin.get("/tokens?limit=1000");
        assertThat(rows(listed.ok().get("items"), "id"))
                .contains(issued.get("id").asText());
        assertThat(listed.text()).doesNotContain(secret);
        try (var database = SharedNode.get().connect();
                var stored =
                        database.createStatement().executeQuery("select string_agg(tokens::text, '') from tokens")) {
            stored.next();
            assertThat(stored.getString(1)).contains("bot1").doesNotContain(secret.substring(5));
        }

        admin.send("DELETE", "/tokens/" + issued.get("id").asText(), null).ok();
        assertThat(admin.as(secret).get("/projects/" + hidden).status()).isEqualTo(401);
    }

    @Test
    void aTokenStopsWorkingWhenItExpires() {
        var request =
                Map.of("name", "bot1", "expiresAt", Instant.now().plusSeconds(3).toString());
        var bot = admin.as(admin.post("/tokens", request).ok().get("token").asText());

        Patience.until("the token has expired", () -> bot.get("/status").status() == 401);
        assertThat(bot.get("/status").text()).contains("has expired");
    }
}
