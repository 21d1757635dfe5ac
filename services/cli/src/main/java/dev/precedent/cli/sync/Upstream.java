package dev.precedent.cli.sync;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.precedent.cli.client.Http;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Serial, patient requests to one tracker. Its token goes to that site and to no other. */
final class Upstream {
    private static final int TRIES = 6;
    private static final int MAX_REDIRECTS = 5;
    private static final Duration LONGEST_WAIT = Duration.ofHours(2);
    private static final Pattern NEXT_LINK = Pattern.compile("<([^>]+)>\\s*;\\s*rel=\"?next\"?");

    private final Shell shell;
    private final Http http;
    private final URI base;
    private final Credentials credentials;
    private Duration owedWait = Duration.ZERO;
    private boolean reached;

    /** @param base the address that request paths are appended to */
    Upstream(Shell shell, URI base, Credentials credentials) {
        this.shell = shell;
        this.http = new Http(shell);
        this.base = base;
        this.credentials = credentials;
    }

    URI at(String path) {
        return URI.create(base + path);
    }

    boolean isSignedIn() {
        return !credentials.secret().isEmpty();
    }

    Upstream anonymous() {
        return new Upstream(shell, base, Credentials.NONE);
    }

    JsonNode json(String path) {
        return body(get(at(path)));
    }

    JsonNode body(Http.Reply reply) {
        JsonNode json = reply.json();
        if (!json.isContainerNode()) {
            throw new Failure(
                    Exit.UNAVAILABLE,
                    base + " did not answer with JSON. Check --site; a sign-in page may be in the way.");
        }
        if (json.path("error").asBoolean()) {
            throw refusal(reply);
        }
        return json;
    }

    /** Every item of a list that pages by Link headers. */
    ArrayNode all(String path) {
        ArrayNode items = Json.array();
        var visited = new HashSet<URI>();
        Optional<URI> page = Optional.of(at(path));
        while (page.isPresent() && visited.add(page.get())) {
            Http.Reply reply = get(page.get());
            body(reply).forEach(items::add);
            page = next(reply);
        }
        return items;
    }

    /** The next page, always on this site: a tracker behind a proxy may name a host that is not the one to ask. */
    Optional<URI> next(Http.Reply reply) {
        Matcher link = NEXT_LINK.matcher(reply.header("link"));
        return link.find()
                ? Optional.of(base.resolve(link.group(1).replaceFirst("^(?:\\w+:)?(?://[^/]*)?/*", "/")))
                : Optional.empty();
    }

    Http.Reply get(URI first) {
        URI uri = first;
        for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
            Http.Reply reply = patiently(uri);
            if (reply.status() < 300) {
                return reply;
            }
            if (reply.status() >= 400) {
                throw refusal(reply);
            }
            uri = uri.resolve(reply.header("location"));
            if (!base.getScheme().equals(uri.getScheme())
                    || !base.getRawAuthority().equalsIgnoreCase(uri.getRawAuthority())) {
                throw new Failure(
                        Exit.REFUSED,
                        base + " redirects to another site, " + uri.getScheme() + "://" + uri.getHost()
                                + ". If the tracker has moved there, name it with --site.",
                        reply.status());
            }
        }
        throw new Failure(Exit.REFUSED, base + " redirects in a circle. Check --site.", 302);
    }

    private Http.Reply patiently(URI uri) {
        for (int attempt = 1; ; attempt++) {
            if (owedWait.compareTo(LONGEST_WAIT) > 0) {
                owedWait = LONGEST_WAIT;
            }
            if (!owedWait.isZero()) {
                shell.warn("Waiting " + owedWait.toSeconds() + " s for " + base.getHost() + "."
                        + (isSignedIn() ? "" : " Its limits are higher with a token (--token-env)."));
                shell.pause(owedWait);
            }
            owedWait = Duration.ofSeconds(1L << attempt);
            try {
                Http.Reply reply = http.send("GET", credentials.signed(uri), credentials.headers(), null);
                reached = true;
                Optional<Duration> asked = reply.retryAfter().or(() -> untilQuotaReturns(reply));
                if (isLimited(reply)) {
                    owedWait = asked.orElse(Duration.ofMinutes(1L << (attempt - 1)));
                } else if (reply.status() >= 500) {
                    owedWait = asked.orElse(owedWait);
                } else {
                    owedWait = untilQuotaReturns(reply).orElse(Duration.ZERO);
                    return reply;
                }
                if (attempt == TRIES) {
                    throw refusal(reply);
                }
            } catch (IOException e) {
                if (attempt == TRIES || !reached) {
                    throw new Failure(
                            Exit.UNAVAILABLE,
                            credentials.hiddenIn("cannot reach " + base + ": " + Failure.describe(e))
                                    + "\nCheck --site and https_proxy. Running sync again goes on where it stopped.");
                }
            }
        }
    }

    /** GitHub says "too fast" with 403 as well as with 429, and not always with a header. */
    private static boolean isLimited(Http.Reply reply) {
        return reply.status() == 429
                || (reply.status() == 403
                        && (reply.retryAfter().isPresent()
                                || untilQuotaReturns(reply).isPresent()
                                || Json.text(reply.json(), "message")
                                        .toLowerCase(Locale.ROOT)
                                        .contains("rate limit")));
    }

    /** GitHub's headers start with x-ratelimit and GitLab's with ratelimit; both give the reset in epoch seconds. */
    private static Optional<Duration> untilQuotaReturns(Http.Reply reply) {
        return Stream.of("x-ratelimit-", "ratelimit-")
                .filter(prefix -> reply.header(prefix + "remaining").equals("0"))
                .map(prefix -> reply.header(prefix + "reset"))
                .filter(reset -> reset.matches("\\d{10}"))
                .map(reset -> reply.until(Instant.ofEpochSecond(Long.parseLong(reset))))
                .findFirst();
    }

    private Failure refusal(Http.Reply reply) {
        JsonNode error = Json.first(reply.json(), "message", "errorMessages", "error_description", "error");
        String detail = error.isContainerNode() ? String.join(" ", Json.names(error)) : error.asText("");
        String said = credentials.hiddenIn(
                base.getHost() + " answered " + reply.status() + (detail.isEmpty() ? "" : ": " + detail));
        String token = isSignedIn()
                ? "Check that the token is valid and may read the project."
                : "If it takes a token, put one in a variable and name that with --token-env.";
        int status = reply.status();
        if (isLimited(reply) || status >= 500) {
            return new Failure(Exit.UNAVAILABLE, said + "\nRunning sync again later goes on where it stopped.", status);
        }
        return switch (status) {
            case 401, 403 -> new Failure(Exit.DENIED, said + "\n" + token, status);
            case 404, 410 -> new Failure(Exit.NOT_FOUND, said + "\nCheck the project's name. " + token, status);
            default -> new Failure(Exit.REFUSED, said, status);
        };
    }
}
