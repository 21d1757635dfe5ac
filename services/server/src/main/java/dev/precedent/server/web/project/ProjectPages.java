package dev.precedent.server.web.project;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Projects;
import dev.precedent.application.input.Input;
import dev.precedent.application.search.Triage;
import dev.precedent.server.web.Addresses;
import dev.precedent.server.web.Pages;
import dev.precedent.server.web.Visit;
import dev.precedent.server.web.Visits;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Creating a project, its issues, and its triage. */
@Path("/projects")
class ProjectPages {
    private static final int ISSUES_IN_A_QUEUE = 15;

    private final Projects projects;
    private final Triage triage;
    private final Visits visits;

    @CheckedTemplate(basePath = "triage")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance page(Visit visit, String project, List<Triage.Queue> queues);
    }

    ProjectPages(Precedent precedent, Visits visits) {
        projects = precedent.projects();
        triage = precedent.triage();
        this.visits = visits;
    }

    @POST
    public Response submitProject(
            HttpServerRequest http, @RestForm @Nullable String key, @RestForm @Nullable String visibility) {
        return issuesOf(
                projects.create(visits.of(http).call(), new Projects.NewProject(Pages.unlessBlank(key), visibility))
                        .key());
    }

    @GET
    @Path("{key}")
    public Response projectPage(HttpServerRequest http, @RestPath String key) {
        return issuesOf(projects.get(visits.of(http).caller(), key).key());
    }

    @GET
    @Path("{key}/triage")
    public Response triagePage(
            HttpServerRequest http,
            @RestPath String key,
            @RestQuery @Nullable String only,
            @RestQuery @Nullable String after) {
        var visit = visits.of(http);
        var kinds = only == null
                ? Stream.of(Triage.Kind.values())
                : Stream.of(Input.choice("only", only, Triage.Kind.class));
        return Pages.html(Templates.page(
                visit,
                key,
                kinds.map(kind -> triage.queue(visit.caller(), key, kind, after, ISSUES_IN_A_QUEUE))
                        .toList()));
    }

    private static Response issuesOf(String project) {
        return Pages.seeOther(Addresses.search(Addresses.qualified("project", project)));
    }
}
