package dev.precedent.cli.sync;

import dev.precedent.cli.client.Http;
import java.net.URI;
import java.util.Map;

/**
 * How a token is shown to a tracker.
 *
 * @param parameter the query parameter that carries it, or empty if the headers do
 */
record Credentials(String secret, Map<String, String> headers, String parameter) {
    static final Credentials NONE = new Credentials("", Map.of(), "");

    static Credentials header(String name, String secret, String value) {
        return new Credentials(secret, Map.of(name, value), "");
    }

    URI signed(URI uri) {
        return parameter.isEmpty()
                ? uri
                : URI.create(uri + (uri.getRawQuery() == null ? "?" : "&") + parameter + "=" + Http.encode(secret));
    }

    /** Trackers quote a token that they do not like. */
    String hiddenIn(String message) {
        return secret.isEmpty() ? message : message.replace(secret, "[token]");
    }

    @Override
    public String toString() {
        return "credentials";
    }
}
