package dev.precedent.system.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.harness.Patience;
import dev.precedent.system.Json;
import dev.precedent.system.SharedCluster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds for the feed, streams, webhooks and Kafka alike. */
class PublishingContractTest {
    private final Api admin = SharedCluster.get().admin(0);
    private final Api other = SharedCluster.get().admin(1);
    private final List<AutoCloseable> opened = new ArrayList<>();

    @AfterEach
    void unsubscribe() throws Exception {
        for (var subscription : opened) {
            subscription.close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyEventThatMayBeReadArrivesUnchangedAndInOrderPerIssue(Channel channel) throws IOException {
        var project = admin.newProject("private");
        var hidden = admin.newProject("private");
        admin.send("PUT", "/projects/" + project + "/kafka", Map.of("evenIfPrivate", true, "withText", true))
                .ok();
        opened.add(() ->
                admin.send("PUT", "/projects/" + project + "/kafka", Map.of()).ok());
        var issue = admin.newIssue(project, "Before subscribing", "Line one\n\ndata: two \u0000 é 🐛");
        var reader = other.as(admin.newToken("bot1", project, "reader"));

        var arrived = channel.follow(reader, project, opened);
        admin.newIssue(hidden, "Not for this subscriber", "");
        admin.post(issue + "/links", Map.of("kind", "caused-by", "project", hidden, "number", 1))
                .ok();
        for (int i = 0; i < 10; i++) {
            (i % 2 == 0 ? admin : other)
                    .post(issue + "/comments", Map.of("body", "Comment " + i))
                    .ok();
        }
        other.newIssue(project, "Hangs", "It fails with UCX 1.16.0. Setting UCX_TLS=rc helps.");
        admin.send("PUT", issue + "/status", Map.of("state", "fixed")).ok();
        admin.awaitSettled();

        var logged = reader.events("/events?project=" + project);
        Patience.until("all have arrived", () -> arrived.get().size() >= logged.size());
        assertThat(byIssue(arrived.get())).isEqualTo(byIssue(logged));
        assertThat(Json.rows(arrived.get(), "type"))
                .contains("dev.precedent.environment.reported.v1", "dev.precedent.status.changed.v1");
        assertThat(arrived.get().toString()).contains("Comment 9", "🐛").doesNotContain(hidden);
    }

    private static Map<String, List<JsonNode>> byIssue(List<JsonNode> events) {
        return events.stream()
                .collect(Collectors.groupingBy(event -> event.get("subject").asText()));
    }
}
