package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Access;
import dev.precedent.application.access.Call;
import dev.precedent.application.access.Caller;
import dev.precedent.domain.Refusal;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Reads who is asking, and on what conditions, from a request's headers. */
@Singleton
public class Requests {
    public static final String API = "/api/v1";
    public static final String ISSUE = API + "/projects/{key}/issues/{number}";
    private static final String BEARER = "Bearer ";

    private final Access access;

    Requests(Precedent precedent) {
        access = precedent.access();
    }

    public Caller caller(HttpServerRequest request) {
        return access.counted(access.authenticate(credential(request)));
    }

    public Call call(HttpServerRequest request) {
        return new Call(caller(request), request.getHeader("Idempotency-Key"), request.getHeader("If-Match"));
    }

    public static @Nullable String credential(HttpServerRequest request) {
        return bearer(request.getHeader("Authorization"));
    }

    /** The token in an Authorization header. */
    public static @Nullable String bearer(@Nullable String header) {
        if (header == null) {
            return null;
        }
        if (!header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw new Refusal(Refusal.Kind.UNAUTHENTICATED, "Authorization", "must be: Bearer TOKEN");
        }
        return header.substring(BEARER.length()).strip();
    }

    public static <T> T body(@Nullable T body) {
        if (body == null) {
            throw new Refusal(Refusal.Kind.INVALID, null, "The request needs a JSON object as its body");
        }
        return body;
    }
}
