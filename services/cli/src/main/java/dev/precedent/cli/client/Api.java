package dev.precedent.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.SafeText;
import dev.precedent.cli.terminal.Shell;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Calls to a Precedent server. A busy server is asked again, and a write carries one key through all its tries. */
public final class Api {
    private static final int TRIES = 8;
    private static final int TRIES_AFTER_A_BREAK = 3;

    private final Shell shell;
    private final Http http;
    private final String url;
    private final Optional<String> token;
    private boolean reached;

    public Api(Shell shell) {
        this.shell = shell;
        this.http = new Http(shell);
        URI server = Http.address(shell.variable("PRECEDENT_URL").orElse("http://127.0.0.1:8080"), "PRECEDENT_URL");
        this.url = server.toString().replaceFirst("(/api/v1)?/*$", "");
        this.token = Tokens.find(shell, server);
    }

    public String url() {
        return url;
    }

    public JsonNode get(String path) {
        return call("GET", path, Map.of(), null).json();
    }

    /** Like {@link #get}, but what does not exist is a missing node. */
    public JsonNode find(String path) {
        try {
            return get(path);
        } catch (Failure failure) {
            if (failure.exit() != Exit.NOT_FOUND) {
                throw failure;
            }
            return MissingNode.getInstance();
        }
    }

    /** The issue that was imported under a ref; a missing node if there is none. */
    public JsonNode byRef(String project, String ref) {
        return find("/projects/" + project + "/issues?ref=" + Http.encode(ref))
                .path("items")
                .path(0);
    }

    /** The items of every page of a list. */
    public ArrayNode all(String path) {
        ArrayNode items = Json.array();
        String next = "";
        do {
            JsonNode page = get(path + "?limit=100" + (next.isEmpty() ? "" : "&after=" + Http.encode(next)));
            page.path("items").forEach(items::add);
            next = Json.text(page, "next");
        } while (!next.isEmpty());
        return items;
    }

    public JsonNode post(String path, JsonNode body) {
        return send("POST", path, body);
    }

    public JsonNode send(String method, String path, JsonNode body) {
        return send(method, path, "application/json", Json.write(body).getBytes(UTF_8));
    }

    public JsonNode send(String method, String path, String type, byte[] body) {
        return call(
                        method,
                        path,
                        Map.of(
                                "Content-Type",
                                type,
                                "Idempotency-Key",
                                '"' + UUID.randomUUID().toString() + '"'),
                        body)
                .json();
    }

    public void delete(String path) {
        call("DELETE", path, Map.of(), null);
    }

    private Http.Reply call(String method, String path, Map<String, String> extraHeaders, byte @Nullable [] body) {
        var headers = new HashMap<>(extraHeaders);
        if (token.isPresent()) {
            headers.put("Authorization", "Bearer " + token.get());
        }
        for (int attempt = 1; ; attempt++) {
            Duration wait = Duration.ofSeconds(1L << Math.min(attempt - 1, 4));
            try {
                Http.Reply reply = http.send(method, URI.create(url + "/api/v1" + path), headers, body);
                reached = true;
                if (reply.status() < 300) {
                    String masked = reply.headers().get("precedent-masked");
                    if (masked != null) {
                        shell.warn("The server masked what looked like secrets: " + SafeText.oneLine(masked) + ".");
                    }
                    return checked(reply);
                }
                if (!isBusy(reply) || attempt == TRIES) {
                    throw refusal(reply);
                }
                wait = reply.retryAfter().orElse(wait);
                shell.warn("The server is busy (" + reply.status() + "); trying again in " + wait.toSeconds() + " s.");
            } catch (IOException e) {
                if (!reached || attempt >= TRIES_AFTER_A_BREAK) {
                    throw new Failure(
                            Exit.UNAVAILABLE,
                            "cannot reach " + url + ": " + Failure.describe(e)
                                    + "\nStart a server with `precedent serve`, or set PRECEDENT_URL to a running one.");
                }
            }
            shell.pause(wait);
        }
    }

    private static boolean isBusy(Http.Reply reply) {
        return reply.status() == 429
                || reply.status() == 503
                || (reply.status() == 409 && reply.retryAfter().isPresent());
    }

    private Http.Reply checked(Http.Reply reply) {
        if (!reply.body().isEmpty() && !reply.header("content-type").contains("json")) {
            throw new Failure(Exit.UNAVAILABLE, url + " does not answer like a Precedent server. Check PRECEDENT_URL.");
        }
        return reply;
    }

    private Failure refusal(Http.Reply reply) {
        int status = reply.status();
        String detail = Json.text(reply.json(), "detail", "title");
        String said = detail.isEmpty() ? url + " answered " + status : detail;
        String signIn = "Set PRECEDENT_TOKEN; an administrator makes one with `precedent token create`.";
        if (status < 400) {
            return new Failure(
                    Exit.UNAVAILABLE,
                    url + " redirects to " + reply.header("location")
                            + "\nSet PRECEDENT_URL to the server's own address.",
                    status);
        }
        return switch (status) {
            case 401 ->
                new Failure(
                        Exit.DENIED,
                        said + "\n" + (token.isPresent() ? "The token was not accepted. " : "") + signIn,
                        status);
            case 403 -> new Failure(Exit.DENIED, said + "\nAsk an administrator for a token with that role.", status);
            case 404 ->
                new Failure(
                        Exit.NOT_FOUND,
                        said + "\n"
                                + (token.isPresent()
                                        ? "Check the name: `precedent project list` and `precedent search` show what your token can read."
                                        : "Private projects need a token. " + signIn),
                        status);
            default -> new Failure(status == 429 || status >= 500 ? Exit.UNAVAILABLE : Exit.REFUSED, said, status);
        };
    }
}
