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

@Path(Requests.ISSUE + "/events")
@Tag(name = "Events")
@Produces(MediaType.APPLICATION_JSON)
class HistoryResource {
    private final Feed feed;
    private final Requests requests;

    HistoryResource(Precedent precedent, Requests requests) {
        feed = precedent.feed();
        this.requests = requests;
    }

    @GET
    @Operation(summary = "List one issue's events")
    public Listing<CloudEvent> listIssueEvents(
            @Context HttpServerRequest http, @BeanParam IssuePath path, @BeanParam Paging paging) {
        return feed.listIssue(requests.caller(http), path.issue(), paging.after(), paging.limit(100));
    }
}
