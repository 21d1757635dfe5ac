package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.feed.Publications;
import dev.precedent.store.kafka.Widening;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path(Requests.API + "/projects/{key}/kafka")
@Tag(name = "Events")
@Produces(MediaType.APPLICATION_JSON)
class PublicationResource {
    private final Publications publications;
    private final Requests requests;

    PublicationResource(Precedent precedent, Requests requests) {
        publications = precedent.publications();
        this.requests = requests;
    }

    @GET
    @Operation(summary = "See what this project publishes to Kafka beyond the default (maintainer)")
    public Widening getWidening(@Context HttpServerRequest http, @RestPath String key) {
        return publications.get(requests.caller(http), key);
    }

    @PUT
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Publish this project to Kafka even if it is private, or with its text (administrator)")
    public Widening setWidening(
            @Context HttpServerRequest http, @RestPath String key, Publications.WideningInput widening) {
        return publications.set(requests.caller(http), key, Requests.body(widening));
    }
}
