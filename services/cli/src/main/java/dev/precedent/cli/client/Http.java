package dev.precedent.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Single HTTP exchanges. HttpURLConnection starts in a fraction of the time that java.net.http does. */
public final class Http {
    private static final int CONNECT_MILLIS = 15_000;
    private static final int READ_MILLIS = 300_000;
    private static final int MAX_ANSWER_BYTES = 256 << 20;

    private final Shell shell;

    public Http(Shell shell) {
        this.shell = shell;
    }

    /** An answer, with its header names in lower case. */
    public record Reply(int status, Map<String, String> headers, String body) {
        public String header(String name) {
            return headers.getOrDefault(name, "");
        }

        /** The body as JSON; a missing node if it is something else, such as a proxy's error page. */
        public JsonNode json() {
            try {
                return Json.parse(body);
            } catch (IOException e) {
                return MissingNode.getInstance();
            }
        }

        /** The sender's own clock, since ours may differ from it. */
        public Instant date() {
            return httpDate(header("date")).orElseGet(Instant::now);
        }

        public Optional<Duration> retryAfter() {
            String value = header("retry-after");
            if (value.matches("\\d{1,9}")) {
                return Optional.of(Duration.ofSeconds(Long.parseLong(value)));
            }
            return httpDate(value).map(this::until);
        }

        public Duration until(Instant time) {
            return Duration.ofSeconds(Math.max(1, time.getEpochSecond() - date().getEpochSecond() + 1));
        }

        private static Optional<Instant> httpDate(String value) {
            try {
                return Optional.of(DateTimeFormatter.RFC_1123_DATE_TIME.parse(value, Instant::from));
            } catch (DateTimeParseException e) {
                return Optional.empty();
            }
        }
    }

    /** Sends one request. Redirects are not followed, so that the caller decides who gets its credentials. */
    public Reply send(String method, URI uri, Map<String, String> headers, byte @Nullable [] body) throws IOException {
        if (method.equals("PATCH")) {
            return Patch.send(uri, headers, Objects.requireNonNull(body), proxyFor(uri));
        }
        var connection = (HttpURLConnection) uri.toURL().openConnection(proxyFor(uri));
        connection.setRequestMethod(method);
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout(CONNECT_MILLIS);
        connection.setReadTimeout(READ_MILLIS);
        connection.setRequestProperty("User-Agent", "precedent-cli");
        connection.setRequestProperty("Accept", "application/json");
        headers.forEach(connection::setRequestProperty);
        if (body != null) {
            connection.setDoOutput(true);
            try (OutputStream out = connection.getOutputStream()) {
                out.write(body);
            }
        }
        int status = connection.getResponseCode();
        try (InputStream in = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            byte[] bytes = in == null ? new byte[0] : in.readNBytes(MAX_ANSWER_BYTES);
            if (bytes.length == MAX_ANSWER_BYTES) {
                throw new Failure(Exit.REFUSED, uri.getHost() + " sent an answer of more than 256 MiB");
            }
            if (in != null && bytes.length < connection.getContentLengthLong()) {
                throw new EOFException();
            }
            return new Reply(status, byLowerCaseName(connection.getHeaderFields()), new String(bytes, UTF_8));
        }
    }

    static Map<String, String> byLowerCaseName(Map<String, List<String>> headers) {
        var received = new HashMap<String, String>();
        for (var header : headers.entrySet()) {
            if (header.getKey() != null) {
                received.put(header.getKey().toLowerCase(Locale.ROOT), String.join(", ", header.getValue()));
            }
        }
        return received;
    }

    /** Checks an address that a user gave. The message leaves it out, since it may hold a password. */
    public static URI address(String text, String what) {
        try {
            var uri = new URI(text.strip());
            if (uri.getUserInfo() != null) {
                throw Failure.usage(what + " must not hold a user name or a password; tokens go in the environment");
            }
            if (uri.getHost() != null && ("http".equals(uri.getScheme()) || "https".equals(uri.getScheme()))) {
                return uri;
            }
        } catch (URISyntaxException e) {
            throw Failure.usage(what + " is not a valid address: " + e.getReason());
        }
        throw Failure.usage(what + " must start with http:// or https:// and name a host");
    }

    public static boolean isLoopback(URI uri) {
        String host = uri.getHost();
        return host.equalsIgnoreCase("localhost") || host.equals("[::1]") || host.matches("127(\\.\\d{1,3}){3}");
    }

    public static String encode(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }

    /** Checks a secret before it becomes a header, because Java's own complaint would quote it. */
    public static String credential(String value, String source) {
        for (int at = 0; at < value.length(); at++) {
            if (value.charAt(at) <= ' ' || value.charAt(at) > '~') {
                throw Failure.usage(source + " holds a space or another character that no token has; copy it again");
            }
        }
        return value;
    }

    private Proxy proxyFor(URI uri) {
        Optional<String> proxy = setting(uri.getScheme() + "_proxy");
        if (proxy.isEmpty() || isLoopback(uri)) {
            return Proxy.NO_PROXY;
        }
        for (String exempt : setting("no_proxy").orElse("").split("\\s*,\\s*", -1)) {
            String suffix = exempt.startsWith(".") ? exempt : "." + exempt;
            if (exempt.equals("*") || ("." + uri.getHost()).endsWith(suffix)) {
                return Proxy.NO_PROXY;
            }
        }
        URI address = address(proxy.get().contains("://") ? proxy.get() : "http://" + proxy.get(), "The proxy");
        return new Proxy(
                Proxy.Type.HTTP,
                new InetSocketAddress(address.getHost(), address.getPort() < 0 ? 80 : address.getPort()));
    }

    private Optional<String> setting(String name) {
        Optional<String> lowerCase = shell.variable(name);
        return lowerCase.isPresent() ? lowerCase : shell.variable(name.toUpperCase(Locale.ROOT));
    }
}
