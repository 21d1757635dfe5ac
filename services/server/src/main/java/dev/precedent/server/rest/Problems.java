package dev.precedent.server.rest;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.precedent.application.input.ApiJson;
import dev.precedent.domain.Refusal;
import dev.precedent.store.sql.StoreException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.lang.System.Logger.Level;
import java.util.concurrent.CompletionException;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns every failure into a problem document. */
public class Problems {
    private static final System.Logger LOG = System.getLogger(Problems.class.getName());

    public static Problem describe(Throwable failure) {
        return switch (failure) {
            case Refusal refusal -> Problem.of(refusal);
            case JsonProcessingException json -> Problem.of(ApiJson.refusal(json));
            case WebApplicationException web
            when web.getCause() instanceof JsonProcessingException json -> describe(json);
            case WebApplicationException web ->
                Problem.of(
                        web.getResponse().getStatus(), detail(web.getResponse().getStatus()));
            case StoreException store
            when store.outage() ->
                Problem.of(Refusal.unavailable(
                        "The database is not available. Try again, with the same Idempotency-Key."));
            case OutOfMemoryError full -> {
                LOG.log(Level.WARNING, "A request ran out of memory: " + full.getMessage());
                yield Problem.of(Refusal.unavailable("The node is short of memory"));
            }
            case CompletionException wrapped when wrapped.getCause() != null -> describe(wrapped.getCause());
            default -> {
                LOG.log(Level.ERROR, "A request failed", failure);
                yield Problem.of(500, "The service failed; its log says why");
            }
        };
    }

    /** Quarkus has a mapper of its own for the second type, which would win over the general one. */
    @ServerExceptionMapper({Throwable.class, MismatchedInputException.class})
    Response map(Throwable failure) {
        var problem = describe(failure);
        var response =
                Response.status(problem.status()).type(Problem.MEDIA_TYPE).entity(problem);
        return switch (problem.status()) {
            case 401 -> response.header("WWW-Authenticate", "Bearer").build();
            case 429, 503 -> response.header("Retry-After", "1").build();
            default -> response.build();
        };
    }

    private static String detail(int status) {
        return switch (status) {
            case 404 -> "There is nothing at this path; /q/openapi lists the API";
            case 405 -> "This path does not take that method";
            case 406 -> "The answer would be application/json";
            case 415 -> "Send Content-Type: application/json, or application/x-ndjson to /imports";
            default -> "The request is malformed";
        };
    }
}
