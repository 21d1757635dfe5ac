package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.issue.IssueView;
import dev.precedent.application.issue.Links;
import dev.precedent.domain.issue.IssueKey;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

@Path(Requests.ISSUE + "/links")
@Tag(name = "Links")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
class LinkResource {
    private final Precedent precedent;
    private final Requests requests;

    LinkResource(Precedent precedent, Requests requests) {
        this.precedent = precedent;
        this.requests = requests;
    }

    @POST
    @ResponseStatus(201)
    @Operation(summary = "Link to another issue, or dismiss it as unrelated (maintainer)")
    public IssueView link(@Context HttpServerRequest http, @BeanParam IssuePath path, Links.LinkInput link) {
        var call = requests.call(http);
        precedent.links().link(call, path.issue(), Requests.body(link));
        return precedent.issues().latest(call.caller(), path.issue());
    }

    @DELETE
    @Path("{otherKey}/{otherNumber}")
    @Operation(summary = "Remove the link to another issue (maintainer)")
    public void unlink(
            @Context HttpServerRequest http,
            @BeanParam IssuePath path,
            @RestPath String otherKey,
            @RestPath int otherNumber) {
        precedent.links().unlink(requests.call(http), path.issue(), new IssueKey(otherKey, otherNumber));
    }
}
