package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.erasure.Erasures;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;

@Path(Requests.API + "/erasures")
@Tag(name = "Erasure")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
class ErasureResource {
    private final Erasures erasures;
    private final Requests requests;

    ErasureResource(Precedent precedent, Requests requests) {
        erasures = precedent.erasures();
        this.requests = requests;
    }

    @POST
    @ResponseStatus(201)
    @Operation(summary = "Erase a person's name from all issues and their history, for good (administrator)")
    public Erasures.ErasedPerson erasePerson(HttpServerRequest http, Erasures.PersonInput person) {
        return erasures.erasePerson(requests.call(http), Requests.body(person));
    }
}
