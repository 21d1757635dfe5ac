package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.imports.ImportReport;
import dev.precedent.application.imports.Imports;
import dev.precedent.domain.Refusal;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(Requests.API + "/imports")
@Tag(name = "Imports")
@Produces(MediaType.APPLICATION_JSON)
class ImportResource {
    private final Imports imports;
    private final Requests requests;

    ImportResource(Precedent precedent, Requests requests) {
        imports = precedent.imports();
        this.requests = requests;
    }

    @POST
    @Consumes("application/x-ndjson")
    @Operation(summary = "Import threads, one a line (maintainer; an administrator's import creates projects)")
    public ImportReport importThreads(
            @Context HttpServerRequest http, @RestQuery @Nullable String dryRun, byte @Nullable [] lines) {
        if (dryRun != null && !dryRun.equals("true") && !dryRun.equals("false")) {
            throw Refusal.invalid("dryRun", "must be true or false");
        }
        return imports.run(requests.call(http), lines == null ? new byte[0] : lines, "true".equals(dryRun));
    }
}
