package dev.precedent.server.web.signin;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Access;
import dev.precedent.application.access.Sessions;
import dev.precedent.application.signon.BrowserSignIn;
import dev.precedent.domain.Refusal;
import dev.precedent.server.web.Addresses;
import dev.precedent.server.web.Pages;
import dev.precedent.server.web.Visit;
import dev.precedent.server.web.Visits;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Signing in and out. */
@Path("/")
class SignInPages {
    private final Access access;
    private final Sessions sessions;
    private final Visits visits;

    @CheckedTemplate(basePath = "signin")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance page(
                Visit visit, List<String> providers, String next, String nextInQuery, @Nullable String problem);
    }

    SignInPages(Precedent precedent, Visits visits) {
        access = precedent.access();
        sessions = precedent.sessions();
        this.visits = visits;
    }

    @GET
    @Path("sign-in")
    public Response signInForm(
            HttpServerRequest http, @RestQuery @Nullable String code, @RestQuery @Nullable String next) {
        var visit = visits.of(http);
        if (code == null) {
            return Pages.html(page(visit, access.browserSignIn(), next, null));
        }
        var session = sessions.redeem(code);
        session.ifPresent(opened -> visits.begin(http, opened));
        return session.isPresent() || visit.admin()
                ? Pages.seeOther("/")
                : refused(
                        visit,
                        access.browserSignIn(),
                        next,
                        new Refusal(
                                Refusal.Kind.UNAUTHENTICATED,
                                null,
                                "That link has been used, or has expired. Sign in with a token, or start the service again for a new link"));
    }

    @POST
    @Path("sign-in")
    public Response signIn(HttpServerRequest http, @RestForm @Nullable String token, @RestForm @Nullable String next) {
        var visit = visits.of(http);
        try {
            visits.begin(
                    http, sessions.open(access.forSession(Pages.typed(token).strip())));
            return Pages.seeOther(Addresses.local(next));
        } catch (Refusal refusal) {
            return refused(visit, access.browserSignIn(), next, refusal);
        }
    }

    @POST
    @Path("sign-out")
    public Response signOut(HttpServerRequest http) {
        visits.of(http);
        visits.end(http);
        return Pages.seeOther("/");
    }

    static Response refused(Visit visit, BrowserSignIn signIn, @Nullable String next, Refusal refusal) {
        return Pages.refused(refusal, why -> page(visit, signIn, next, why));
    }

    private static TemplateInstance page(
            Visit visit, BrowserSignIn signIn, @Nullable String next, @Nullable String problem) {
        var back = Addresses.local(next);
        return Templates.page(visit, signIn.providers(), back, Addresses.encode(back), problem);
    }
}
