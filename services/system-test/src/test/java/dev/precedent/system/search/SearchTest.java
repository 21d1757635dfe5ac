package dev.precedent.system.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.system.SharedNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SearchTest {
    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");
    private final String word = "w" + project;

    @Test
    void theNextSearchFindsWhatWasJustWritten() {
        for (int round = 1; round <= 5; round++) {
            var issue = admin.newIssue(project, "Hang " + round, word);
            assertThat(admin.search(word).get("total").asInt()).isEqualTo(round);
            admin.post(issue + "/comments", Map.of("body", "<i>" + word + "_" + round))
                    .ok();
            var hit = admin.search(word + "_" + round).at("/items/0");
            assertThat(hit.get("number").asInt()).isEqualTo(round);
            assertThat(hit.at("/highlight/snippet").asText())
                    .isEqualTo("&lt;i&gt;<mark>" + word + "_" + round + "</mark>");
        }
    }

    @Test
    void privateProjectsAreInNoHitCountOrFacet() {
        var open = admin.newProject("public");
        admin.newIssue(open, "Seen in the open", word);
        admin.importThreads(
                List.of(Map.of("project", project, "ref", "1", "title", word, "labels", List.of("embargo"))));
        var stranger = admin.as(admin.newToken("user1", open, "maintainer"));
        for (var outsider : List.of(admin.anonymous(), stranger)) {
            var page = outsider.get("/search?limit=1&q=" + word).ok();
            assertThat(page.get("total").asInt()).isEqualTo(1);
            assertThat(page.get("next").isNull()).isTrue();
            assertThat(page.findValuesAsText("value")).containsExactly(open, "open");
            assertThat(page.at("/items/0/project").asText()).isEqualTo(open);
            assertThat(outsider.search("project:" + project).get("total").asInt())
                    .isZero();
        }
        var member = admin.as(admin.newToken("user2", project, "reader"));
        assertThat(member.search(word).findValuesAsText("value")).contains(open, project, "embargo");
    }

    @Test
    void findsByWhatWasReadAndStated() {
        var issue = admin.newIssue(project, "Allreduce hangs", "It hangs with UCX 1.16.0 on aarch64.");
        admin.send("PUT", issue + "/status", Map.of("state", "confirmed")).ok();
        admin.awaitSearchable();
        var query = "project:" + project + " status:confirmed platform:ARM64 affects:UCX@";
        assertThat(admin.search(query + ">=1.16").at("/items/0/status/state").asText())
                .isEqualTo("confirmed");
        assertThat(admin.search(query + "<1.16").get("items")).isEmpty();
    }

    @Test
    void aMalformedQualifierIsAProblemThatSaysWhere() {
        var reply = admin.get("/search?q=hang+status:opne");
        assertThat(reply.status()).isBetween(400, 422);
        assertThat(reply.json().get("detail").asText()).contains("at character 13");
    }

    @Test
    void aHugeThreadIsSearchedToItsEnd() {
        var issue = admin.newIssue(project, "Long log", "progress line\n".repeat(30_000));
        admin.post(issue + "/comments", Map.of("body", "at last " + word)).ok();
        admin.awaitSearchable();
        var page = admin.search(word);
        assertThat(page.get("total").asInt()).isEqualTo(1);
        assertThat(page.at("/items/0/highlight/post").asInt()).isEqualTo(1);
    }
}
