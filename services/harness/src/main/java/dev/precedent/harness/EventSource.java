package dev.precedent.harness;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** One connection to a stream of server-sent events. */
public final class EventSource implements AutoCloseable {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Queue<Message> messages = new ConcurrentLinkedQueue<>();
    private final Thread reader;
    private volatile String lastEventId = "";

    /** {@code name} is empty for an ordinary message. */
    public record Message(String name, String id, JsonNode data) {}

    /** Returns once the stream is open. {@code query} is empty or begins with a question mark. */
    public EventSource(Api api, String query) {
        var request = HttpRequest.newBuilder(URI.create(api.url() + "/api/v1/events/stream" + query))
                .header("Accept", "text/event-stream");
        api.headers().forEach(request::setHeader);
        var response = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofLines())
                .join();
        if (response.statusCode() != 200) {
            throw new IllegalStateException(
                    response.statusCode() + " " + response.body().toList());
        }
        reader = Thread.startVirtualThread(() -> read(response.body()));
    }

    public List<Message> messages() {
        return List.copyOf(messages);
    }

    public List<JsonNode> events() {
        return messages.stream()
                .filter(message -> message.name.isEmpty())
                .map(Message::data)
                .toList();
    }

    /** What a browser would send on reconnecting. */
    public String lastEventId() {
        return lastEventId;
    }

    public boolean ended() {
        return !reader.isAlive();
    }

    @Override
    public void close() {
        http.shutdownNow();
    }

    private void read(Stream<String> lines) {
        var fields = new HashMap<String, String>();
        try {
            lines.forEach(line -> {
                if (!line.isEmpty()) {
                    var parts = line.split(": ", 2);
                    fields.put(parts[0], parts[1]);
                    return;
                }
                var id = fields.getOrDefault("id", lastEventId);
                if (fields.containsKey("data")) {
                    messages.add(new Message(fields.getOrDefault("event", ""), id, Api.parse(fields.get("data"))));
                }
                lastEventId = id;
                fields.clear();
            });
        } catch (UncheckedIOException dropped) {
            // A dropped connection is one way for a stream to end.
        }
    }
}
