package dev.precedent.server.web.signin;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Sessions;
import dev.precedent.application.signon.BrowserSignIn;
import dev.precedent.domain.Refusal;
import dev.precedent.server.web.Addresses;
import dev.precedent.server.web.Guards;
import dev.precedent.server.web.Pages;
import dev.precedent.server.web.Visits;
import dev.precedent.store.embedded.Secrets;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Signing in at an OpenID Connect provider. */
@Path(ProviderPages.CALLBACK)
class ProviderPages {
    static final String CALLBACK = "/sign-in/oidc";

    /** Holds the provider, the attempt's secret and the page to come back to, while the browser is away. */
    private static final String COOKIE = "precedent-sign-in";

    private static final Pattern AWAY = Pattern.compile("([\\w.-]+)~(\\w+)~((?:\\p{XDigit}{2})*+)");
    private static final Duration PATIENCE = Duration.ofMinutes(15);
    private static final int LONGEST_NEXT = 1_500;

    private final BrowserSignIn signIn;
    private final Sessions sessions;
    private final Visits visits;

    ProviderPages(Precedent precedent, Visits visits) {
        signIn = precedent.access().browserSignIn();
        sessions = precedent.sessions();
        this.visits = visits;
    }

    @GET
    @Path("{provider}")
    public Response leaveForProvider(
            HttpServerRequest http, @RestPath String provider, @RestQuery @Nullable String next) {
        var secret = Secrets.random(32);
        var address = signIn.begin(attempt(http, provider, secret));
        var back = Addresses.local(next == null || next.length() > LONGEST_NEXT ? null : next);
        var kept = HexFormat.of().formatHex(back.getBytes(StandardCharsets.UTF_8));
        keep(http, String.join("~", provider, secret, kept), PATIENCE);
        return Response.status(Response.Status.SEE_OTHER)
                .header("Location", address)
                .build();
    }

    @GET
    public Response returnFromProvider(
            HttpServerRequest http, @RestQuery @Nullable String state, @RestQuery @Nullable String code) {
        var cookie = http.getCookie(COOKIE);
        var away = AWAY.matcher(cookie == null ? "" : cookie.getValue());
        var next = away.matches() ? new String(HexFormat.of().parseHex(away.group(3)), StandardCharsets.UTF_8) : null;
        try {
            if (next == null) {
                throw new Refusal(
                        Refusal.Kind.UNAUTHENTICATED,
                        null,
                        "This sign-in has expired, or was begun in another browser");
            }
            visits.begin(http, sessions.open(signIn.finish(attempt(http, away.group(1), away.group(2)), state, code)));
            keep(http, "", Duration.ZERO);
            return Pages.seeOther(next);
        } catch (Refusal refusal) {
            return SignInPages.refused(visits.of(http), signIn, next, refusal);
        }
    }

    private static BrowserSignIn.Attempt attempt(HttpServerRequest http, String provider, String secret) {
        return new BrowserSignIn.Attempt(provider, secret, Guards.origin(http) + CALLBACK);
    }

    private static void keep(HttpServerRequest http, String value, Duration lifetime) {
        http.response().addCookie(Visits.cookie(http, COOKIE, value, lifetime).setPath(CALLBACK));
    }
}
