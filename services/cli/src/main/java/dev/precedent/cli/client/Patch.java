package dev.precedent.cli.client;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;

/** The one method that HttpURLConnection cannot send. */
final class Patch {
    private Patch() {}

    static Http.Reply send(URI uri, Map<String, String> headers, byte[] body, Proxy proxy) throws IOException {
        var request = HttpRequest.newBuilder(uri)
                .method("PATCH", HttpRequest.BodyPublishers.ofByteArray(body))
                .timeout(Duration.ofMinutes(1));
        headers.forEach(request::header);
        try (HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(ProxySelector.of((InetSocketAddress) proxy.address()))
                .build()) {
            HttpResponse<String> answer = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Http.Reply(
                    answer.statusCode(), Http.byLowerCaseName(answer.headers().map()), answer.body());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
