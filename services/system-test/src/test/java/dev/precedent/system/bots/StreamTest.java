package dev.precedent.system.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.harness.EventSource;
import dev.precedent.harness.Patience;
import dev.precedent.system.Json;
import dev.precedent.system.SharedNode;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StreamTest {
    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");

    @Test
    void itBeginsNowAndResumesAfterTheLastEventId() {
        var issue = admin.newIssue(project, "Old", "");
        var query = "?type=comment.*&project=" + project;
        comment(issue, "zero");
        String lastEventId;
        try (var first = new EventSource(admin, query)) {
            comment(issue, "one");
            assertThat(bodies(first, 1)).containsExactly("one");
            lastEventId = first.messages().getLast().id();
        }
        comment(issue, "two");
        try (var second = new EventSource(admin.with("Last-Event-ID", lastEventId), query + "&after=0")) {
            admin.newIssue(project, "Of another type", "");
            comment(issue, "three");
            assertThat(bodies(second, 2)).containsExactly("two", "three");
        }
    }

    @Test
    void revokingItsTokenEndsIt() {
        var token = admin.post(
                        "/tokens",
                        Map.of("name", "bot1", "grants", List.of(Map.of("project", project, "role", "reader"))))
                .ok();
        try (var stream = new EventSource(admin.as(token.get("token").asText()), "?project=" + project)) {
            admin.send("DELETE", "/tokens/" + token.get("id").asText(), null);
            admin.newIssue(project, "After the revocation", "");

            Patience.until("the stream ends", stream::ended);
            assertThat(stream.messages()).singleElement().satisfies(last -> {
                assertThat(last.name()).isEqualTo("problem");
                assertThat(last.data().get("status").asInt()).isEqualTo(401);
            });
        }
    }

    @Test
    void whatCannotBeFollowedIsRefusedAtOnce() {
        assertThat(admin.anonymous().get("/events/stream?project=" + project).status())
                .isEqualTo(404);
        assertThat(admin.get("/events/stream?type=issue.closed").text()).contains("must be one of", "status.changed");
        assertThat(admin.with("Last-Event-ID", "0123456789ab.1")
                        .get("/events/stream")
                        .status())
                .isEqualTo(410);
    }

    @Test
    void aClientThatDoesNotReadHoldsUpNoOther() throws IOException {
        var issue = admin.newIssue(project, "Large logs", "");
        var node = URI.create(admin.url());
        try (var stalled = new Socket();
                var reading = new EventSource(admin, "?type=comment.posted&project=" + project)) {
            stalled.setReceiveBufferSize(1_024);
            stalled.connect(new InetSocketAddress(node.getHost(), node.getPort()));
            stalled.getOutputStream()
                    .write(
                            "GET /api/v1/events/stream?after=0&project=%s HTTP/1.1\r\nHost: %s\r\nAuthorization: %s\r\n\r\n"
                                    .formatted(
                                            project,
                                            node.getAuthority(),
                                            admin.headers().get("Authorization"))
                                    .getBytes(StandardCharsets.UTF_8));
            var large = "x".repeat(2 << 20);
            IntStream.range(0, 4).forEach(i -> comment(issue, large));
            comment(issue, "last");

            assertThat(bodies(reading, 5).stream().map(String::length))
                    .containsExactly(2 << 20, 2 << 20, 2 << 20, 2 << 20, 4);
        }
    }

    private void comment(String issue, String body) {
        admin.post(issue + "/comments", Map.of("body", body)).ok();
    }

    private static List<String> bodies(EventSource stream, int count) {
        Patience.until(count + " events have arrived", () -> stream.events().size() >= count);
        return Json.rows(stream.events(), "data/body");
    }
}
