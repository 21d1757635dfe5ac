package dev.precedent.server.limits;

import dev.precedent.application.imports.Imports;
import dev.precedent.application.input.ApiJson;
import dev.precedent.domain.Refusal;
import dev.precedent.server.node.Environment;
import dev.precedent.server.rest.Problem;
import dev.precedent.server.rest.Requests;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Turns requests away before they cost a thread: when too many wait for an answer, or one is larger than any may be. */
@Singleton
class Admission {
    private final int mostWaiting = Environment.positive("PRECEDENT_MAX_REQUESTS", 2_000);
    private final AtomicInteger waiting = new AtomicInteger();

    void install(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(this::admit);
    }

    private void admit(RoutingContext context) {
        if (declaredLength(context.request()) > Imports.MAX_BYTES) {
            refuse(context, Bodies.tooLarge(Imports.MAX_BYTES));
        } else if (context.request().path() != null && context.request().path().startsWith("/q/health")) {
            context.next();
        } else if (waiting.incrementAndGet() > mostWaiting) {
            waiting.decrementAndGet();
            refuse(context, Refusal.unavailable("The node is overloaded"));
        } else {
            // A stream has been answered once its headers are out, and a request may end without any.
            var answered = new AtomicBoolean();
            Runnable leave = () -> {
                if (!answered.getAndSet(true)) {
                    waiting.decrementAndGet();
                }
            };
            context.addHeadersEndHandler(headers -> leave.run());
            context.addEndHandler(end -> leave.run());
            passOn(context);
        }
    }

    /** A small body is gathered here. Read from a worker, each piece of it would cost two switches of thread. */
    private static void passOn(RoutingContext context) {
        var request = context.request();
        long length = declaredLength(request);
        if (length <= 0
                || length > Bodies.SMALL
                || request.headers().contains(HttpHeaders.EXPECT)
                || !String.valueOf(request.path()).startsWith(Requests.API)) {
            context.next();
            return;
        }
        request.body().onSuccess(body -> {
            ((RoutingContextInternal) context).setBody(body);
            context.next();
        });
        request.resume();
    }

    /** -1 if the request does not say. Netty has refused a length that is no number. */
    static long declaredLength(HttpServerRequest request) {
        var header = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        return header == null ? -1 : Long.parseLong(header.strip());
    }

    /** The rest of the body is dropped as it arrives: most clients read no answer before they have sent it all. */
    private static void refuse(RoutingContext context, Refusal refusal) {
        var problem = Problem.of(refusal);
        var response = context.response().setStatusCode(problem.status());
        if (refusal.kind() == Refusal.Kind.UNAVAILABLE) {
            response.putHeader(HttpHeaders.RETRY_AFTER, "1");
        }
        response.putHeader(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE)
                .end(ApiJson.MAPPER.valueToTree(problem).toString());
        context.request().resume();
    }
}
