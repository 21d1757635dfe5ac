package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.input.Input;
import dev.precedent.application.match.MatchPage;
import dev.precedent.application.match.Matches;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(Requests.ISSUE + "/duplicates")
@Tag(name = "Match")
@Produces(MediaType.APPLICATION_JSON)
class DuplicateResource {
    private final Matches matches;
    private final Requests requests;

    DuplicateResource(Precedent precedent, Requests requests) {
        matches = precedent.matches();
        this.requests = requests;
    }

    @GET
    @Operation(summary = "Find the issues that resemble this one, less those dismissed as unrelated")
    public MatchPage duplicates(
            @Context HttpServerRequest http, @BeanParam IssuePath path, @RestQuery @Nullable String limit) {
        return matches.duplicates(requests.caller(http), path.issue(), Input.limit(limit, Matches.USUAL_LIMIT));
    }
}
