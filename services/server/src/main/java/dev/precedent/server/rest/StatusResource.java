package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.background.ServiceStatus;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path(Requests.API + "/status")
@Tag(name = "Service")
@Produces(MediaType.APPLICATION_JSON)
class StatusResource {
    private final Precedent precedent;
    private final Requests requests;

    StatusResource(Precedent precedent, Requests requests) {
        this.precedent = precedent;
        this.requests = requests;
    }

    @GET
    @Operation(summary = "The log's position, and whether background work has caught up")
    public ServiceStatus getStatus(@Context HttpServerRequest http) {
        return precedent.status(requests.caller(http));
    }
}
