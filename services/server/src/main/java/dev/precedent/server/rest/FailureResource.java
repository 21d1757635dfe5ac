package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.intake.FailureReport;
import dev.precedent.application.intake.Failures;
import dev.precedent.application.intake.FiledFailure;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;

@Path(Requests.API + "/projects/{key}/failures")
@Tag(name = "Issues")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
class FailureResource {
    private final Failures failures;
    private final Requests requests;

    FailureResource(Precedent precedent, Requests requests) {
        failures = precedent.failures();
        this.requests = requests;
    }

    @POST
    @Operation(summary = "Report a failed run: count it on the known issue, or open a new one (reporter)")
    @APIResponse(
            responseCode = "200",
            description = "Attached",
            content = @Content(schema = @Schema(implementation = FiledFailure.class)))
    @APIResponse(
            responseCode = "201",
            description = "Opened",
            content = @Content(schema = @Schema(implementation = FiledFailure.class)))
    public RestResponse<FiledFailure> reportFailure(
            @Context HttpServerRequest http, @RestPath String key, FailureReport report) {
        var filed = failures.report(requests.call(http), key, Requests.body(report));
        if (filed.outcome() == FiledFailure.Filing.ATTACHED) {
            return RestResponse.ok(filed);
        }
        return RestResponse.ResponseBuilder.create(RestResponse.Status.CREATED, filed)
                .header(
                        "Location",
                        Requests.API + "/projects/" + key + "/issues/"
                                + filed.issue().number())
                .build();
    }
}
