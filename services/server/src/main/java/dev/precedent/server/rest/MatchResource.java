package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.match.MatchPage;
import dev.precedent.application.match.Matches;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path(Requests.API + "/match")
@Tag(name = "Match")
@Produces(MediaType.APPLICATION_JSON)
class MatchResource {
    private final Matches matches;
    private final Requests requests;

    MatchResource(Precedent precedent, Requests requests) {
        matches = precedent.matches();
        this.requests = requests;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Find the issues that resemble a report or a log, in every readable project")
    public MatchPage match(@Context HttpServerRequest http, Matches.MatchInput report) {
        return matches.match(requests.caller(http), Requests.body(report));
    }
}
