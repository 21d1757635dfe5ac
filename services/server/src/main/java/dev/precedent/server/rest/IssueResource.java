package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Call;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.Listing;
import dev.precedent.application.input.StatusInput;
import dev.precedent.application.issue.IssueView;
import dev.precedent.application.issue.IssueViews;
import dev.precedent.application.issue.Issues;
import dev.precedent.application.issue.Renderings;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.StreamingOutput;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path(Requests.API + "/projects/{key}/issues")
@Tag(name = "Issues")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
class IssueResource {
    private final Issues issues;
    private final Renderings renderings;
    private final Requests requests;

    IssueResource(Precedent precedent, Requests requests) {
        issues = precedent.issues();
        renderings = precedent.renderings();
        this.requests = requests;
    }

    @POST
    @Operation(summary = "Open an issue (reporter)")
    @APIResponse(
            responseCode = "201",
            description = "Created",
            content = @Content(schema = @Schema(implementation = IssueView.class)))
    @RunOnVirtualThread
    public RestResponse<IssueView> openIssue(
            @Context HttpServerRequest http, @RestPath String key, Issues.NewIssue issue) {
        var opened = issues.open(requests.call(http), key, Requests.body(issue));
        return tagged(201, opened)
                .header("Location", Requests.API + "/projects/" + key + "/issues/" + opened.number())
                .build();
    }

    @GET
    @Operation(summary = "List a project's issues by number, or find one by its id in the tracker it came from")
    public Listing<IssueView> listIssues(
            @Context HttpServerRequest http,
            @RestPath String key,
            @RestQuery @Nullable String ref,
            @BeanParam Paging paging) {
        return issues.list(requests.caller(http), key, ref, paging.after(), paging.limit(50));
    }

    @GET
    @Path("{number}")
    @Operation(summary = "Get an issue, now or as of a position in the log")
    @APIResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(schema = @Schema(implementation = IssueView.class)))
    @RunOnVirtualThread
    public RestResponse<StreamingOutput> getIssue(
            @Context HttpServerRequest http, @BeanParam IssuePath path, @RestQuery @Nullable String asOf) {
        var caller = requests.caller(http);
        var issue = asOf == null
                ? renderings.get(caller, path.issue())
                : IssueViews.render(issues.asOf(caller, path.issue(), Input.number("asOf", asOf, 0, Long.MAX_VALUE)));
        // As a stream, so that a slow client is sent a piece at a time.
        StreamingOutput body = out -> out.write(issue.bytes());
        return tagged(200, body, issue.revision()).build();
    }

    @PATCH
    @Path("{number}")
    @Operation(summary = "Change the title or body (author, maintainer), labels or assignees (maintainer)")
    public RestResponse<IssueView> changeIssue(
            @Context HttpServerRequest http, @BeanParam IssuePath path, Issues.IssueChange change) {
        return tagged(200, issues.change(requests.call(http), path.issue(), Requests.body(change)))
                .build();
    }

    @PUT
    @Path("{number}/status")
    @Operation(summary = "Set the status (maintainer)")
    public RestResponse<IssueView> setStatus(
            @Context HttpServerRequest http, @BeanParam IssuePath path, StatusInput status) {
        return tagged(200, issues.setStatus(requests.call(http), path.issue(), Requests.body(status)))
                .build();
    }

    private static RestResponse.ResponseBuilder<IssueView> tagged(int status, IssueView issue) {
        return tagged(status, issue, issue.revision());
    }

    private static <T> RestResponse.ResponseBuilder<T> tagged(int status, T issue, long revision) {
        return RestResponse.ResponseBuilder.<T>create(status).entity(issue).header("ETag", Call.etag(revision));
    }
}
