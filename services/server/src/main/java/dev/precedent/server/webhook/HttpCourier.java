package dev.precedent.server.webhook;

import dev.precedent.application.webhook.Courier;
import dev.precedent.domain.Refusal;
import dev.precedent.store.webhook.Delivery.Outcome;
import io.netty.channel.ConnectTimeoutException;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.SocketAddress;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * Posts to the very address that the guard has checked, so a name cannot resolve one way for the check and another for
 * the connection. It follows no redirect and uses no proxy.
 */
final class HttpCourier implements Courier {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    /** Webhooks that share a host must not queue behind one another. */
    private static final int CONNECTIONS_PER_HOST = 1_000;

    private final Vertx vertx;
    private final AddressGuard guard;
    private @Nullable HttpClient client;

    HttpCourier(Vertx vertx, AddressGuard guard) {
        this.vertx = vertx;
        this.guard = guard;
    }

    void check(URI url) {
        try {
            if (permitted(url).isEmpty()) {
                throw Refusal.invalid(
                        "url",
                        "is a private or loopback address. An operator can allow it with " + AddressGuard.SETTING);
            }
        } catch (UnknownHostException e) {
            throw Refusal.invalid("url", "names a host that this service cannot resolve");
        }
    }

    @Override
    public Answer post(URI url, Map<String, String> headers, String body) {
        var answer = Answer.failed(Outcome.ADDRESS_REFUSED);
        try {
            for (var address : permitted(url)) {
                answer = post(url, address, headers, body);
                if (answer.outcome() != Outcome.CONNECTION_FAILED) {
                    break;
                }
            }
            return answer;
        } catch (UnknownHostException e) {
            return Answer.failed(Outcome.UNKNOWN_HOST);
        }
    }

    private List<InetAddress> permitted(URI url) throws UnknownHostException {
        return Stream.of(InetAddress.getAllByName(url.getHost()))
                .filter(address -> guard.permits(url.getHost(), address))
                .toList();
    }

    private Answer post(URI url, InetAddress address, Map<String, String> headers, String body) {
        boolean tls = url.getScheme().equals("https");
        int port = url.getPort() > 0 ? url.getPort() : tls ? 443 : 80;
        var options = new RequestOptions()
                .setMethod(HttpMethod.POST)
                .setServer(SocketAddress.inetSocketAddress(new InetSocketAddress(address, port)))
                .setHost(url.getHost())
                .setPort(port)
                .setSsl(tls)
                .setURI((url.getRawPath().isEmpty() ? "/" : url.getRawPath())
                        + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery()))
                .setFollowRedirects(false)
                .setConnectTimeout(TIMEOUT.toMillis())
                .putHeader("Content-Type", "application/json")
                .putHeader("User-Agent", "Precedent");
        headers.forEach(options::putHeader);
        return client().request(options)
                .compose(request -> exchange(request, body))
                .timeout(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .otherwise(failure -> Answer.failed(outcome(failure)))
                .toCompletionStage()
                .toCompletableFuture()
                .join();
    }

    /** The status is the answer. The body is thrown away as it comes, and one that does not end is cut off. */
    private io.vertx.core.Future<Answer> exchange(HttpClientRequest request, String body) {
        long deadline =
                vertx.setTimer(TIMEOUT.toMillis(), timer -> request.connection().close());
        request.exceptionHandler(alsoFailsTheAnswer -> {});
        return request.send(body).map(response -> {
            response.exceptionHandler(alreadyAnswered -> {});
            response.end().onComplete(ended -> vertx.cancelTimer(deadline));
            return Answer.of(response.statusCode(), retryAfter(response));
        });
    }

    private static Duration retryAfter(HttpClientResponse response) {
        var seconds = response.getHeader("Retry-After");
        return seconds != null && seconds.matches("\\d{1,9}")
                ? Duration.ofSeconds(Long.parseLong(seconds))
                : Duration.ZERO;
    }

    private static Outcome outcome(Throwable failure) {
        return failure instanceof TimeoutException || failure instanceof ConnectTimeoutException
                ? Outcome.TIMED_OUT
                : failure instanceof SSLException ? Outcome.TLS_FAILED : Outcome.CONNECTION_FAILED;
    }

    private synchronized HttpClient client() {
        if (client == null) {
            // Shorter than most servers keep an idle connection, so that none is reused just as it closes.
            client = vertx.createHttpClient(
                    new HttpClientOptions().setKeepAliveTimeout(1),
                    new PoolOptions().setHttp1MaxSize(CONNECTIONS_PER_HOST));
        }
        return client;
    }
}
