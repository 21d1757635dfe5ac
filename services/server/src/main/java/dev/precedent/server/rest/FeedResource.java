package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.feed.CloudEvent;
import dev.precedent.application.feed.Feed;
import dev.precedent.application.input.Listing;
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

@Path(Requests.API + "/events")
@Tag(name = "Events")
@Produces(MediaType.APPLICATION_JSON)
class FeedResource {
    private final Feed feed;
    private final Requests requests;

    FeedResource(Precedent precedent, Requests requests) {
        feed = precedent.feed();
        this.requests = requests;
    }

    @GET
    @Operation(summary = "Follow the log: pass each answer's next as after")
    public Listing<CloudEvent> listEvents(
            @Context HttpServerRequest http, @RestQuery @Nullable String project, @BeanParam Paging paging) {
        return feed.list(requests.caller(http), project, paging.after(), paging.limit(100));
    }
}
