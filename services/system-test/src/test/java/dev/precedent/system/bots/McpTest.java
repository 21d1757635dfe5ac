package dev.precedent.system.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.system.Json;
import dev.precedent.system.SharedNode;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.modern.client.transport.HttpClientMcpTransport;
import io.modelcontextprotocol.modern.client.transport.McpHttpRequestCustomizer;
import io.modelcontextprotocol.spec.McpSchema;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** With the official Java client. */
class McpTest {
    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");
    private final Set<String> called = new HashSet<>();

    @Test
    void anAgentFilesAnIssueAddsWhatItKnowsAndFindsItAgain() {
        try (var agent = connect(admin.newToken("agent1", project, "reporter"))) {
            var filing = Map.<String, Object>of(
                    "project",
                    project,
                    "title",
                    "Rendezvous stalls in zorblat",
                    "body",
                    "zorblat_progress never returns",
                    "idempotencyKey",
                    "k1");
            call(agent, "open-issue", filing);
            assertThat(call(agent, "open-issue", filing).get("number").asInt()).isEqualTo(1);
            var stack = List.of(Map.of("name", "zorblat", "version", "1.16.0"));
            call(agent, "report-environment", onIssue(Map.of("outcome", "fails", "components", stack)));
            var id = call(agent, "propose-workaround", onIssue(Map.of("text", "ZORBLAT_TLS=rc")))
                    .get("id")
                    .asText();
            call(agent, "record-trial", onIssue(Map.of("workaround", id, "outcome", "works")));
            call(agent, "post-comment", onIssue(Map.of("body", "begin " + "x".repeat(100_000) + " end")));
            var failure = call(
                    agent,
                    "report-failure",
                    Map.of("project", project, "log", "q.c:7: q_put: Assertion `lanes > 0' failed."));
            admin.awaitSettled();

            assertThat(failure.get("outcome").asText()).isEqualTo("opened");
            assertThat(call(agent, "get-issue", onIssue(Map.of())))
                    .isEqualTo(admin.get("/projects/" + project + "/issues/1").ok());
            assertThat(call(agent, "list-comments", onIssue(Map.of()))
                            .at("/items/0/body")
                            .asText())
                    .startsWith("begin")
                    .contains("characters left out")
                    .endsWith("end")
                    .hasSizeLessThan(21_000);
            assertThat(Json.rows(
                            call(agent, "search", Map.of("q", "zorblat workaround:works"))
                                    .get("items"),
                            "project",
                            "number"))
                    .containsExactly(project + " 1");
            assertThat(Json.rows(
                            call(agent, "match", Map.of("body", "rendezvous stalls, zorblat_progress never returns"))
                                    .get("items"),
                            "project",
                            "number"))
                    .startsWith(project + " 1");
            assertThat(Json.rows(
                            call(agent, "check", Map.of("components", stack)).get("items"), "project", "verdict"))
                    .containsExactly(project + " fails");
            assertThat(agent.listTools().tools())
                    .extracting(McpSchema.Tool::name)
                    .containsExactlyInAnyOrderElementsOf(called);
        }
    }

    @Test
    void toolsHaveTheRightsOfTheTokenAndSayWhatIsWrong() {
        admin.newIssue(project, "Confidential quuxle", "");
        try (var reader = connect(admin.newToken("agent2", project, "reader"));
                var anonymous = connect(null)) {
            assertThat(refusal(reader, "post-comment", onIssue(Map.of("body", "Hello"))))
                    .contains("403", "reporter");
            assertThat(refusal(reader, "get-issue", Map.of("project", project))).contains("number: is required");
            assertThat(refusal(reader, "search", Map.of("query", "x"))).contains("known are after, limit, q");
            assertThat(refusal(anonymous, "get-issue", onIssue(Map.of()))).contains("404");
            assertThat(call(anonymous, "search", Map.of("q", "quuxle")).get("items"))
                    .isEmpty();
        }
    }

    @Test
    void aClientOfTheRevisionWithoutAHandshakeGetsTheSameTools() {
        admin.newIssue(project, "Seen by both", "");
        var transport = HttpClientMcpTransport.builder(admin.url() + "/mcp")
                .requestCustomizer(McpHttpRequestCustomizer.fromSync(
                        (request, headers, context) -> admin.headers().forEach(headers::set)))
                .build();
        var client = io.modelcontextprotocol.modern.client.McpClient.sync(transport)
                .roundTimeout(Duration.ofMinutes(2))
                .build();

        assertThat(client.discover().instructions()).contains("match");
        assertThat(client.tools().list().tools()).extracting("name").contains("search", "match", "record-trial");
        assertThat(client.tool("get-issue")
                        .arguments(onIssue(Map.of()))
                        .call()
                        .content()
                        .toString())
                .contains("Seen by both");
        assertThat(client.tool("get-issue").call().isError()).isTrue();
        var unmirrored = admin.with("MCP-Protocol-Version", "2026-07-28")
                .fetch("POST", "/mcp", Map.of("jsonrpc", "2.0", "id", 1, "method", "tools/list"));
        assertThat(unmirrored.status() + " " + unmirrored.json().at("/error/code"))
                .isEqualTo("400 -32020");
    }

    @Test
    void whatIsNoToolCallGetsAnErrorOfHttp() {
        var ping = Map.of("jsonrpc", "2.0", "id", 1, "method", "ping");
        assertThat(admin.fetch("POST", "/mcp", ping).status()).isEqualTo(200);
        assertThat(admin.as("wrong").fetch("POST", "/mcp", ping).status()).isEqualTo(401);
        assertThat(admin.anonymous()
                        .with("Origin", "http://page.example")
                        .fetch("POST", "/mcp", ping)
                        .status())
                .isEqualTo(403);
        assertThat(admin.fetch("POST", "/mcp", "{").status()).isEqualTo(400);
        assertThat(admin.fetch("GET", "/mcp", null).status()).isEqualTo(405);
        assertThat(admin.fetch("POST", "/mcp", Map.of("jsonrpc", "2.0", "id", 1, "method", "resources/list"))
                        .json()
                        .at("/error/code")
                        .asInt())
                .isEqualTo(-32601);
    }

    private McpSyncClient connect(String token) {
        var request = HttpRequest.newBuilder();
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        var client = McpClient.sync(HttpClientStreamableHttpTransport.builder(admin.url())
                        .requestBuilder(request)
                        .build())
                .initializationTimeout(Duration.ofMinutes(2))
                .requestTimeout(Duration.ofMinutes(2))
                .build();
        assertThat(client.initialize().serverInfo().name()).isEqualTo("precedent");
        return client;
    }

    private Map<String, Object> onIssue(Map<String, Object> more) {
        var arguments = new HashMap<>(more);
        arguments.putAll(Map.of("project", project, "number", 1));
        return arguments;
    }

    private JsonNode call(McpSyncClient client, String tool, Map<String, Object> arguments) {
        called.add(tool);
        return Api.parse(text(client, tool, arguments, false));
    }

    private static String refusal(McpSyncClient client, String tool, Map<String, Object> arguments) {
        return text(client, tool, arguments, true);
    }

    private static String text(McpSyncClient client, String tool, Map<String, Object> arguments, boolean failed) {
        var result = client.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
        var text = ((McpSchema.TextContent) result.content().getFirst()).text();
        assertThat(result.isError()).as(text).isEqualTo(failed);
        return text;
    }
}
