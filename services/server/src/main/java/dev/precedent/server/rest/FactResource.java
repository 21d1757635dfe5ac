package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.issue.Facts;
import dev.precedent.application.issue.IssueView;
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
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

/** Shares its root with {@link IssueResource}, since JAX-RS picks one root path before it looks at methods. */
@Path(Requests.API + "/projects/{key}/issues")
@Tag(name = "Facts")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
class FactResource {
    private final Precedent precedent;
    private final Requests requests;

    FactResource(Precedent precedent, Requests requests) {
        this.precedent = precedent;
        this.requests = requests;
    }

    @POST
    @Path("{number}/environment-reports")
    @ResponseStatus(201)
    @Operation(summary = "Report that one whole configuration fails or works (reporter)")
    public Facts.Stated reportEnvironment(
            @Context HttpServerRequest http, @BeanParam IssuePath path, Facts.EnvironmentReport report) {
        return precedent.facts().reportEnvironment(requests.call(http), path.issue(), Requests.body(report));
    }

    @POST
    @Path("{number}/workarounds")
    @ResponseStatus(201)
    @Operation(summary = "Propose a workaround (reporter)")
    public Facts.ProposedWorkaround proposeWorkaround(
            @Context HttpServerRequest http, @BeanParam IssuePath path, Facts.WorkaroundInput workaround) {
        return precedent.facts().proposeWorkaround(requests.call(http), path.issue(), Requests.body(workaround));
    }

    @POST
    @Path("{number}/workarounds/{id}/trials")
    @ResponseStatus(201)
    @Operation(summary = "Record whether a workaround worked (reporter)")
    public Facts.Stated recordTrial(
            @Context HttpServerRequest http, @BeanParam IssuePath path, @RestPath String id, Facts.TrialInput trial) {
        return precedent.facts().recordTrial(requests.call(http), path.issue(), id, Requests.body(trial));
    }

    @POST
    @Path("{number}/fixes")
    @ResponseStatus(201)
    @Operation(summary = "Declare where the fault was introduced and fixed, on one release branch or all (maintainer)")
    public Facts.Stated declareFix(@Context HttpServerRequest http, @BeanParam IssuePath path, Facts.FixInput fix) {
        return precedent.facts().declareFix(requests.call(http), path.issue(), Requests.body(fix));
    }

    @POST
    @Path("{number}/retractions")
    @ResponseStatus(201)
    @Operation(summary = "Retract a wrong fact, or one part of an observation (author, maintainer)")
    public IssueView retractFact(
            @Context HttpServerRequest http, @BeanParam IssuePath path, Facts.Retraction retraction) {
        var call = requests.call(http);
        precedent.facts().retract(call, path.issue(), Requests.body(retraction));
        return precedent.issues().latest(call.caller(), path.issue());
    }
}
