package dev.precedent.bench.speed;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.precedent.harness.Api;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Serves the corpus as GitHub's issue list does. A repository is named for its number of issues. */
final class StandInGitHub implements AutoCloseable {
    private static final int PAGE = 100;
    private static final String TIME = "2024-01-01T00:00:00Z";
    private static final Pattern ISSUES = Pattern.compile("/repos/bench/(\\d+)/issues\\?.*?(?:&from=(\\d+))?$");

    private final Corpus corpus;
    private final HttpServer server;

    StandInGitHub(Corpus corpus) throws IOException {
        this.corpus = corpus;
        // Otherwise a body may wait 40 ms for the acknowledgement of its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        var target = exchange.getRequestURI().toString();
        var list = ISSUES.matcher(target);
        Object body = target.contains("/comments") ? List.of() : Map.of("private", false);
        if (list.find()) {
            int from = list.group(2) == null ? 0 : Integer.parseInt(list.group(2));
            int all = Integer.parseInt(list.group(1));
            if (from + PAGE < all) {
                exchange.getResponseHeaders()
                        .add(
                                "Link",
                                "<" + url() + exchange.getRequestURI().getPath() + "?state=all&from=" + (from + PAGE)
                                        + ">; rel=\"next\"");
            }
            body = IntStream.range(from, Math.min(all, from + PAGE))
                    .mapToObj(this::issue)
                    .toList();
        }
        var bytes = Api.JSON.writeValueAsBytes(body);
        exchange.getResponseHeaders().add("Content-Type", "application/json");
        exchange.sendResponseHeaders(200, bytes.length);
        try (exchange) {
            exchange.getResponseBody().write(bytes);
        }
    }

    private Map<String, Object> issue(int index) {
        var report = corpus.unseen(index);
        return Map.of(
                "number",
                index + 1,
                "title",
                report.title(),
                "body",
                report.body(),
                "state",
                "open",
                "comments",
                0,
                "user",
                Map.of("login", "user1"),
                "created_at",
                TIME,
                "updated_at",
                TIME);
    }
}
