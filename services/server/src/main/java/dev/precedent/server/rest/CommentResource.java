package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.input.Listing;
import dev.precedent.application.issue.Comments;
import dev.precedent.application.issue.Comments.CommentInput;
import dev.precedent.application.issue.Comments.CommentView;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

@Path(Requests.ISSUE + "/comments")
@Tag(name = "Comments")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
class CommentResource {
    private final Comments comments;
    private final Requests requests;

    CommentResource(Precedent precedent, Requests requests) {
        comments = precedent.comments();
        this.requests = requests;
    }

    @POST
    @ResponseStatus(201)
    @Operation(summary = "Post a comment (reporter)")
    @RunOnVirtualThread
    public CommentView postComment(@Context HttpServerRequest http, @BeanParam IssuePath path, CommentInput comment) {
        return comments.post(requests.call(http), path.issue(), Requests.body(comment));
    }

    @GET
    @Operation(summary = "List comments, oldest first")
    public Listing<CommentView> listComments(
            @Context HttpServerRequest http, @BeanParam IssuePath path, @BeanParam Paging paging) {
        return comments.list(requests.caller(http), path.issue(), paging.after(), paging.limit(100));
    }

    @GET
    @Path("{id}")
    @Operation(summary = "Get a comment")
    public CommentView getComment(@Context HttpServerRequest http, @BeanParam IssuePath path, @RestPath int id) {
        return comments.get(requests.caller(http), path.issue(), id);
    }

    @PATCH
    @Path("{id}")
    @Operation(summary = "Edit a comment (author, maintainer)")
    public CommentView editComment(
            @Context HttpServerRequest http, @BeanParam IssuePath path, @RestPath int id, CommentInput comment) {
        return comments.edit(requests.call(http), path.issue(), id, Requests.body(comment));
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Delete a comment; the history keeps its text (author, maintainer)")
    public void deleteComment(@Context HttpServerRequest http, @BeanParam IssuePath path, @RestPath int id) {
        comments.delete(requests.call(http), path.issue(), id);
    }
}
