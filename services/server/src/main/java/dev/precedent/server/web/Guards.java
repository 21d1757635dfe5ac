package dev.precedent.server.web;

import dev.precedent.server.node.Environment;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;

/** What holds for every request, whichever route takes it: the name it came by, and what a browser may do with it. */
@Singleton
public class Guards {
    private static final int BEFORE_OTHERS = 1_000;
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    /** Addresses, and names that nobody can register in the public DNS. */
    private static final Pattern NOT_REGISTRABLE = Pattern.compile(
            "[\\d.]+|\\[.*]|[^.]*|.*\\.(?:localhost|local|internal|svc|home\\.arpa)", Pattern.CASE_INSENSITIVE);

    private static final Optional<URI> PUBLIC_URL = Environment.publicUrl();

    void register(@Observes Filters filters) {
        filters.register(Guards::guard, BEFORE_OTHERS);
    }

    /** The scheme and name that this browser knows the service by. */
    public static String origin(HttpServerRequest http) {
        var own = http.authority() == null ? "" : http.authority().toString();
        return PUBLIC_URL
                .filter(url -> !own.startsWith("127.0.0.1") && !own.startsWith("localhost"))
                .map(url -> url.getScheme() + "://" + url.getAuthority())
                .orElse(http.scheme() + "://" + own);
    }

    static boolean isPublicOrigin(String origin) {
        return PUBLIC_URL
                .filter(url -> origin.equalsIgnoreCase(url.getScheme() + "://" + url.getAuthority()))
                .isPresent();
    }

    /** Every other path belongs to the pages. */
    public static boolean isForPrograms(String path) {
        return isApi(path) || path.startsWith("/q/");
    }

    private static boolean isApi(String path) {
        return path.startsWith("/api/") || path.equals("/mcp");
    }

    private static void guard(RoutingContext context) {
        var path = context.normalizedPath();
        var response = context.response();
        if (!isForPrograms(path)) {
            response.putHeader("Content-Security-Policy", POLICY)
                    .putHeader("X-Content-Type-Options", "nosniff")
                    .putHeader("Referrer-Policy", "same-origin");
        }
        // The API checks a token that it is given, and a page that rebinds its name to us has none.
        if ((isApi(path) && context.request().getHeader("Authorization") != null) || byOwnName(context.request())) {
            context.next();
        } else {
            response.setStatusCode(421)
                    .putHeader("Content-Type", "text/plain; charset=utf-8")
                    .end(
                            "Precedent does not know itself by this name. Set PRECEDENT_PUBLIC_URL to the address that people use.\n");
        }
    }

    /** Otherwise any site could point its own name at this address, and read public projects through a visitor's browser. */
    private static boolean byOwnName(HttpServerRequest request) {
        var authority = request.authority();
        if (authority == null) {
            return request.getHeader("Host") == null;
        }
        return NOT_REGISTRABLE.matcher(authority.host()).matches()
                || PUBLIC_URL
                        .filter(url -> authority.host().equalsIgnoreCase(url.getHost()))
                        .isPresent();
    }
}
