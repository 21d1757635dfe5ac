package dev.precedent.system.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.harness.Broker;
import dev.precedent.harness.Patience;
import dev.precedent.system.Json;
import dev.precedent.system.SharedCluster;
import io.cloudevents.kafka.CloudEventDeserializer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KafkaEventsTest {
    private final Api admin = SharedCluster.get().admin(0);

    @Test
    void byDefaultOnlyTheStructureOfPublicProjectsIsPublished() {
        var closed = admin.newProject("private");
        var open = admin.newProject("public");
        var author = admin.as(admin.newToken("canary-author", "*", "maintainer"));
        author.newIssue(closed, "Private", "");
        var issue =
                author.newIssue(open, "canary title", "canary: it fails with UCX 1.16.0 if UCX_CANARY=canary is set.");
        author.send(
                        "PATCH",
                        issue,
                        Map.of("title", "canary", "labels", List.of("canary"), "assignees", List.of("canary")))
                .ok();
        author.post(
                        issue + "/environment-reports",
                        Map.of(
                                "outcome",
                                "fails",
                                "symptom",
                                "canary",
                                "settings",
                                Map.of("A", "canary"),
                                "components",
                                List.of(Map.of("name", "openmpi", "version", "5.0.3")),
                                "platforms",
                                List.of("aarch64", "canary-node")))
                .ok();
        var workaround = author.post(issue + "/workarounds", Map.of("text", "canary=1"))
                .ok()
                .get("id")
                .asText();
        author.post(issue + "/workarounds/" + workaround + "/trials", Map.of("outcome", "works", "note", "canary"))
                .ok();
        author.post(
                        "/projects/" + open + "/failures",
                        Map.of(
                                "log",
                                "x.c:1: canary_init: Assertion `canary > 0' failed.",
                                "url",
                                "https://ci.example/canary"))
                .ok();
        author.send(
                        "PUT",
                        issue + "/status",
                        Map.of("state", "not-pursued", "reason", "upstream", "reopenWhen", "canary"))
                .ok();

        var published = awaitAll(open);
        assertThat(published.toString())
                .doesNotContainIgnoringCase("canary")
                .contains(
                        "\"name\":\"openmpi\",\"version\":\"5.0.3\"",
                        "aarch64",
                        "\"reason\":\"upstream\"",
                        workaround,
                        "fingerprint");
        assertThat(SharedCluster.published(closed)).isEmpty();
    }

    @Test
    void aProjectThatTurnsPrivateStopsPublishingEvenIfItPublishedText() {
        var project = admin.newProject("public");
        var maintainer = admin.as(admin.newToken("maint1", project, "maintainer"));
        assertThat(maintainer
                        .send("PUT", "/projects/" + project + "/kafka", Map.of("withText", true))
                        .status())
                .isEqualTo(403);
        admin.send("PUT", "/projects/" + project + "/kafka", Map.of("withText", true))
                .ok();
        var issue = admin.newIssue(project, "In the open", "");
        awaitAll(project);

        admin.send("PATCH", "/projects/" + project, Map.of("visibility", "private"))
                .ok();
        admin.post(issue + "/comments", Map.of("body", "Behind closed doors")).ok();
        var later = admin.newProject("public");
        admin.newIssue(later, "Later", "");
        awaitAll(later);
        assertThat(SharedCluster.published(project).toString())
                .contains("In the open")
                .doesNotContain("closed doors");
    }

    @Test
    void anEventPastTheBrokersOrTheClientsLimitGoesWithoutItsText() {
        var project = admin.newProject("public");
        admin.send("PUT", "/projects/" + project + "/kafka", Map.of("withText", true))
                .ok();
        var issue = admin.newIssue(project, "Large logs", "");
        for (int size : new int[] {1_200_000, Broker.MOST_RECORD_BYTES + 1, 10, Broker.MOST_RECORD_BYTES / 2}) {
            admin.post(issue + "/comments", Map.of("body", "x".repeat(size))).ok();
        }

        var comments = awaitAll(project).stream()
                .filter(event -> event.get("type").asText().contains("comment"));
        assertThat(comments.map(event ->
                        event.at("/data/post") + " " + event.path("trimmed").asBoolean() + " "
                                + event.at("/data/body").asText().length()))
                .containsExactly("1 true 0", "2 true 0", "3 false 10", "4 false " + Broker.MOST_RECORD_BYTES / 2);
    }

    @Test
    void theCloudEventsLibraryReadsARecordWhoseKeyIsItsIssue() {
        var project = admin.newProject("public");
        admin.newIssue(project, "One", "");
        var id = awaitAll(project).getFirst().get("id").asText();

        var record = SharedCluster.events().records().stream()
                .filter(each -> each.key().equals(project + "#1"))
                .findFirst()
                .orElseThrow();
        try (var deserializer = new CloudEventDeserializer()) {
            var event = deserializer.deserialize(
                    record.topic(), record.headers(), record.value().getBytes(StandardCharsets.UTF_8));
            assertThat(List.of(event.getId(), event.getType(), event.getSource() + "/" + event.getSubject()))
                    .containsExactly(id, "dev.precedent.issue.opened.v1", "/projects/" + project + "/issues/1");
        }
    }

    private List<JsonNode> awaitAll(String project) {
        admin.awaitSettled();
        // A suggestion may point into another test's private project, and is then not published.
        var events = admin.events("/events?project=" + project).stream()
                .filter(event -> !event.toString().contains("\"suggested\""))
                .toList();
        var ids = Json.rows(events, "id");
        Patience.until(
                "all are on the topic",
                () -> Json.rows(SharedCluster.published(project), "id").containsAll(ids));
        return SharedCluster.published(project);
    }
}
