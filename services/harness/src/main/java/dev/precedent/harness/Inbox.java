package dev.precedent.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.ToIntFunction;

/** A loopback server that receives webhooks. */
public final class Inbox implements AutoCloseable {
    private final HttpServer server;
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private volatile ToIntFunction<HttpExchange> answer = exchange -> 204;

    /** Header names are in lower case. */
    public record Request(String target, Map<String, List<String>> headers, String body) {}

    public Inbox() throws IOException {
        this(HttpServer.create());
    }

    private Inbox(HttpServer server) throws IOException {
        this.server = server;
        server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::receive);
        server.start();
    }

    public static Inbox withTls(Certificate certificate) throws IOException, GeneralSecurityException {
        var server = HttpsServer.create();
        server.setHttpsConfigurator(new HttpsConfigurator(certificate.serving()));
        return new Inbox(server);
    }

    public String url() {
        return (server instanceof HttpsServer ? "https" : "http") + "://127.0.0.1:"
                + server.getAddress().getPort();
    }

    /** From now on, this gives the status. It may set headers, or take its time. */
    public void answer(ToIntFunction<HttpExchange> status) {
        answer = status;
    }

    public List<Request> requests() {
        return List.copyOf(requests);
    }

    public List<JsonNode> events() {
        return requests.stream().map(request -> Api.parse(request.body)).toList();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            var headers = new HashMap<String, List<String>>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
            var status = answer;
            requests.add(new Request(
                    exchange.getRequestURI().toString(),
                    headers,
                    new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)));
            exchange.sendResponseHeaders(status.applyAsInt(exchange), -1);
        }
    }
}
