package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.check.CheckPage;
import dev.precedent.application.check.Checks;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path(Requests.API + "/check")
@Tag(name = "Search")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
class CheckResource {
    private final Checks checks;
    private final Requests requests;

    CheckResource(Precedent precedent, Requests requests) {
        checks = precedent.checks();
        this.requests = requests;
    }

    @POST
    @Operation(summary = "List the known issues that hit a stack, each with a verdict, evidence and workarounds")
    public CheckPage check(@Context HttpServerRequest http, @BeanParam Paging paging, Checks.CheckInput stack) {
        var limit = paging.size() == null ? null : paging.limit(0);
        return checks.check(requests.caller(http), Requests.body(stack).paged(limit, paging.after()));
    }
}
