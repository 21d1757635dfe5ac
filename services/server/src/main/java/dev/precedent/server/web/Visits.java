package dev.precedent.server.web;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Sessions;
import dev.precedent.domain.Refusal;
import dev.precedent.store.log.LogWatch;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads who is visiting from the session cookie, and refuses forms that another site sent. Every page begins here. */
@Singleton
public class Visits {
    private final Sessions sessions;
    private final LogWatch watch;

    Visits(Precedent precedent) {
        sessions = precedent.sessions();
        watch = precedent.core().watch();
    }

    public Visit of(HttpServerRequest http) {
        if (!reads(http) && !fromOwnPage(http)) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, null, "This form was not sent from one of Precedent's own pages");
        }
        return new Visit(sessions.resume(secret(http)), returnAddress(http), wantsFragment(http));
    }

    /** Takes the place of any session that the browser had. */
    public void begin(HttpServerRequest http, Sessions.Session session) {
        replace(http, session.secret(), session.lifetime());
    }

    public void end(HttpServerRequest http) {
        replace(http, "", Duration.ZERO);
    }

    public static Cookie cookie(HttpServerRequest http, String name, String value, Duration lifetime) {
        // A form's Origin shows https even where a proxy ends TLS and does not say so.
        var origin = Objects.requireNonNullElse(http.getHeader("Origin"), Guards.origin(http));
        return Cookie.cookie(name, value)
                .setPath("/")
                .setMaxAge(lifetime.toSeconds())
                .setHttpOnly(true)
                .setSameSite(CookieSameSite.LAX)
                .setSecure(origin.startsWith("https://"));
    }

    static String returnAddress(HttpServerRequest http) {
        return reads(http) && !wantsFragment(http) ? Addresses.local(http.uri()) : "/";
    }

    static boolean wantsFragment(HttpServerRequest http) {
        return http.getHeader("HX-Request") != null && http.getHeader("HX-Boosted") == null;
    }

    private void replace(HttpServerRequest http, String secret, Duration lifetime) {
        var old = secret(http);
        if (old != null) {
            sessions.close(old);
        }
        http.response().addCookie(cookie(http, cookieName(), secret, lifetime));
    }

    private @Nullable String secret(HttpServerRequest http) {
        var cookie = http.getCookie(cookieName());
        return cookie == null ? null : cookie.getValue();
    }

    /** Cookies ignore ports. The log's epoch keeps two services on one host apart, and is the same on every node. */
    private String cookieName() {
        return "precedent-" + watch.mark().epoch();
    }

    private static boolean reads(HttpServerRequest http) {
        return http.method().equals(HttpMethod.GET) || http.method().equals(HttpMethod.HEAD);
    }

    /** No page can forge either header. Browsers send the first over https and to localhost, the second always. */
    private static boolean fromOwnPage(HttpServerRequest http) {
        var site = http.getHeader("Sec-Fetch-Site");
        if (site != null) {
            return site.equals("same-origin");
        }
        var origin = http.getHeader("Origin");
        var host = http.getHeader("Host");
        return origin != null
                && (origin.equals("http://" + host)
                        || origin.equals("https://" + host)
                        || Guards.isPublicOrigin(origin));
    }
}
