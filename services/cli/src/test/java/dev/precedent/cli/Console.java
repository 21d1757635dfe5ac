package dev.precedent.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs verbs in this JVM against a stand-in for the server, and records their pauses instead of taking them. */
public final class Console {
    public static final WireMockServer SERVER = mock();

    public final Map<String, String> environment = new HashMap<>();
    public final List<Duration> pauses = new ArrayList<>();
    public String input = "";
    public int pausesBeforeStopping = 50;

    public record Result(int exit, String out, String err) {
        public JsonNode json() {
            return parse(out);
        }
    }

    public Console(Path home) {
        environment.putAll(
                Map.of("HOME", home.toString(), "PRECEDENT_URL", SERVER.baseUrl(), "PRECEDENT_TOKEN", "server-secret"));
        SERVER.resetAll();
        SERVER.stubFor(get("/api/v1/status").willReturn(okJson("{}")));
        SERVER.stubFor(post(urlPathEqualTo("/api/v1/imports"))
                .willReturn(okJson("{\"created\": 1, \"events\": 1, \"rejected\": []}")));
    }

    public static WireMockServer mock() {
        var server = new WireMockServer(WireMockConfiguration.options()
                .dynamicPort()
                .bindAddress("127.0.0.1")
                .http2PlainDisabled(true));
        server.start();
        return server;
    }

    public static JsonNode parse(String json) {
        try {
            return Json.parse(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Result run(String... arguments) {
        SERVER.resetRequests();
        var out = new StringWriter();
        var err = new StringWriter();
        var shell = new Shell(
                environment,
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err),
                this::pause);
        return new Result(Main.run(shell, arguments), out.toString(), err.toString());
    }

    private void pause(Duration time) {
        if (pauses.size() == pausesBeforeStopping) {
            throw new Failure(Exit.REFUSED, "stopped by the test");
        }
        pauses.add(time);
    }

    /** The threads that the last run sent, in order. */
    public List<JsonNode> sent() {
        return SERVER.getAllServeEvents().reversed().stream()
                .filter(event -> event.getRequest().getUrl().startsWith("/api/v1/imports")
                        && event.getResponse().getStatus() == 200)
                .flatMap(event -> new String(event.getRequest().getBody(), UTF_8).lines())
                .map(Console::parse)
                .toList();
    }

    /** One value of each thread that the last run sent, found by a JSON pointer. */
    public List<String> sent(String pointer) {
        return sent().stream()
                .map(thread -> thread.at(pointer))
                .map(value -> value.isContainerNode() ? Json.write(value).replace("\"", "") : value.asText())
                .toList();
    }
}
