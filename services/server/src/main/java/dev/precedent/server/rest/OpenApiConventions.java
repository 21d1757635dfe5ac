package dev.precedent.server.rest;

import static dev.precedent.server.rest.OpenApiSchemas.typed;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/** Adds to the OpenAPI document what all operations have in common. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class OpenApiConventions implements OASFilter {
    @Override
    public void filterOpenAPI(OpenAPI api) {
        api.getComponents()
                .addSchema("Problem", problem())
                .addSecurityScheme(
                        "token",
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer"))
                .addResponse(
                        "Problem",
                        OASFactory.createAPIResponse()
                                .description("An error, as RFC 9457 has it")
                                .content(OASFactory.createContent()
                                        .addMediaType(
                                                Problem.MEDIA_TYPE,
                                                OASFactory.createMediaType()
                                                        .schema(OASFactory.createSchema()
                                                                .ref("Problem")))));
        api.addServer(OASFactory.createServer().url("/"));
        api.security(List.of(
                OASFactory.createSecurityRequirement().addScheme("token"), OASFactory.createSecurityRequirement()));
        for (var path : List.copyOf(api.getPaths().getPathItems().keySet())) {
            if (path.startsWith(Requests.API)) {
                api.getPaths()
                        .getPathItem(path)
                        .getOperations()
                        .forEach((method, operation) -> complete(path, method, operation));
            } else {
                api.getPaths().removePathItem(path);
            }
        }
    }

    private static void complete(String path, PathItem.HttpMethod method, Operation operation) {
        var responses = operation.getResponses();
        responses.removeAPIResponse("400");
        responses.setDefaultValue(OASFactory.createAPIResponse().ref("Problem"));
        if (method == PathItem.HttpMethod.POST) {
            operation.addParameter(header(
                    "Idempotency-Key",
                    "A retry with the same key is answered as the first request was, and stores nothing"));
        } else if (method != PathItem.HttpMethod.GET && path.startsWith(Requests.ISSUE)) {
            operation.addParameter(header("If-Match", "The issue's ETag; 412 if it has changed"));
        }
    }

    private static Parameter header(String name, String description) {
        return OASFactory.createParameter()
                .in(Parameter.In.HEADER)
                .name(name)
                .description(description)
                .schema(typed(Schema.SchemaType.STRING));
    }

    private static Schema problem() {
        var problem = typed(Schema.SchemaType.OBJECT).addProperty("status", typed(Schema.SchemaType.INTEGER));
        List.of("type", "title", "detail", "field")
                .forEach(name -> problem.addProperty(name, typed(Schema.SchemaType.STRING)));
        return problem;
    }
}
