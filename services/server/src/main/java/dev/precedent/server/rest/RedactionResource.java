package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.erasure.Erasures;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;

@Path(Requests.ISSUE + "/redactions")
@Tag(name = "Erasure")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
class RedactionResource {
    private final Erasures erasures;
    private final Requests requests;

    RedactionResource(Precedent precedent, Requests requests) {
        erasures = precedent.erasures();
        this.requests = requests;
    }

    @POST
    @ResponseStatus(201)
    @Operation(summary = "Erase a text or a whole post from the issue and its history, for good (maintainer)")
    public Erasures.Redaction redact(
            HttpServerRequest http, @BeanParam IssuePath path, Erasures.RedactionInput redaction) {
        return erasures.redact(requests.call(http), path.issue(), Requests.body(redaction));
    }
}
