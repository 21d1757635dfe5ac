package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Projects;
import dev.precedent.application.access.Projects.ProjectView;
import dev.precedent.application.input.Listing;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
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

@Path(Requests.API + "/projects")
@Tag(name = "Projects")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
class ProjectResource {
    private final Projects projects;
    private final Requests requests;

    ProjectResource(Precedent precedent, Requests requests) {
        projects = precedent.projects();
        this.requests = requests;
    }

    @POST
    @ResponseStatus(201)
    @Operation(summary = "Create a project (administrator)")
    public ProjectView createProject(@Context HttpServerRequest http, Projects.NewProject project) {
        return projects.create(requests.call(http), Requests.body(project));
    }

    @GET
    @Operation(summary = "List the projects that you may read")
    public Listing<ProjectView> listProjects(@Context HttpServerRequest http, @BeanParam Paging paging) {
        return projects.list(requests.caller(http), paging.after(), paging.limit(100));
    }

    @GET
    @Path("{key}")
    @Operation(summary = "Get a project")
    public ProjectView getProject(@Context HttpServerRequest http, @RestPath String key) {
        return projects.get(requests.caller(http), key);
    }

    @PATCH
    @Path("{key}")
    @Operation(summary = "Make a project public or private (administrator)")
    public ProjectView changeProject(
            @Context HttpServerRequest http, @RestPath String key, Projects.ProjectChange change) {
        return projects.change(requests.caller(http), key, Requests.body(change));
    }
}
