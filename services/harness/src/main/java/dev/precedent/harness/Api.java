package dev.precedent.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A plain HTTP client for one node. Paths are below {@code /api/v1}; a body is sent as it is if it is a string, else as JSON. */
public record Api(String url, Map<String, String> headers) {
    public static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public Api as(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public Api anonymous() {
        return new Api(url, Map.of());
    }

    public Api with(String header, String value) {
        var more = new HashMap<>(headers);
        more.put(header, value);
        return new Api(url, more);
    }

    public Reply get(String path) {
        return send("GET", path, null);
    }

    public Reply post(String path, Object body) {
        return send("POST", path, body);
    }

    public Reply send(String method, String path, @Nullable Object body) {
        return fetch(method, "/api/v1" + path, body);
    }

    /** For what is not below {@code /api/v1}. A connection that fails throws {@link UncheckedIOException}. */
    public Reply fetch(String method, String fullPath, @Nullable Object body) {
        var request = HttpRequest.newBuilder(URI.create(url + fullPath)).timeout(Duration.ofMinutes(2));
        if (body == null) {
            request.method(method, HttpRequest.BodyPublishers.noBody());
        } else {
            request.header("Content-Type", "application/json")
                    .method(method, HttpRequest.BodyPublishers.ofString(text(body)));
        }
        headers.forEach(request::setHeader);
        try {
            var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Creates a project under a new key, so that tests can share a node. */
    public String newProject(String visibility) {
        var key = "p" + UUID.randomUUID().toString().substring(0, 8);
        post("/projects", Map.of("key", key, "visibility", visibility)).ok();
        return key;
    }

    public String newToken(String name, String project, String role) {
        return post("/tokens", Map.of("name", name, "grants", List.of(Map.of("project", project, "role", role))))
                .ok()
                .path("token")
                .asText();
    }

    /** Returns the new issue's path. */
    public String newIssue(String project, String title, String body) {
        var issues = "/projects/" + project + "/issues";
        return issues + "/"
                + post(issues, Map.of("title", title, "body", body))
                        .ok()
                        .path("number")
                        .asInt();
    }

    public JsonNode importThreads(List<?> threads) {
        return with("Content-Type", "application/x-ndjson")
                .post("/imports", threads.stream().map(Api::text).collect(Collectors.joining("\n")))
                .ok();
    }

    public JsonNode search(String query) {
        return get("/search?q=" + URLEncoder.encode(query, StandardCharsets.UTF_8))
                .ok();
    }

    /** Every event that a feed, such as {@code /events} or {@code /events?project=ucx}, holds now. */
    public List<JsonNode> events(String feed) {
        var events = new ArrayList<JsonNode>();
        var base = feed + (feed.contains("?") ? "&" : "?") + "limit=1000&after=";
        for (var page = get(base).ok();
                !page.path("items").isEmpty();
                page = get(base + page.path("next").asText()).ok()) {
            page.path("items").forEach(events::add);
        }
        return events;
    }

    public long position() {
        return get("/status").ok().path("position").asLong();
    }

    public void awaitSearchable() {
        Patience.until(
                "reading and indexing have caught up",
                () -> get("/status").ok().path("searchable").asBoolean());
    }

    public void awaitSettled() {
        Patience.until(
                "background work has settled",
                () -> get("/status").ok().path("settled").asBoolean());
    }

    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new IllegalStateException("Not JSON: " + json, e);
        }
    }

    static String text(Object body) {
        return body instanceof String raw ? raw : JSON.valueToTree(body).toString();
    }
}
