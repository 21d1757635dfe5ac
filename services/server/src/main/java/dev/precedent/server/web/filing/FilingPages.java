package dev.precedent.server.web.filing;

import dev.precedent.application.Precedent;
import dev.precedent.application.issue.Drafts;
import dev.precedent.application.issue.Issues;
import dev.precedent.application.match.Matches;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.server.web.Addresses;
import dev.precedent.server.web.Pages;
import dev.precedent.server.web.Visit;
import dev.precedent.server.web.Visits;
import dev.precedent.server.web.find.Likeness;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Filing an issue, with what is already known shown while one types. */
@Path("/new")
class FilingPages {
    private static final int HITS = 4;

    private final Issues issues;
    private final Drafts drafts;
    private final Matches matches;
    private final Visits visits;

    @CheckedTemplate(basePath = "filing")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance page(Visit visit, List<String> projects, @Nullable String project);

        static native TemplateInstance preview(Likeness found, Knowledge known, List<String> missing);
    }

    FilingPages(Precedent precedent, Visits visits) {
        issues = precedent.issues();
        drafts = precedent.drafts();
        matches = precedent.matches();
        this.visits = visits;
    }

    @GET
    public Response filingForm(HttpServerRequest http, @RestQuery @Nullable String project) {
        var visit = visits.of(http);
        return visit.signedIn()
                ? Pages.html(Templates.page(visit, visit.reportable(), project))
                : Pages.seeOther(visit.signInLink());
    }

    @POST
    public Response submitIssue(
            HttpServerRequest http,
            @RestForm @Nullable String project,
            @RestForm @Nullable String title,
            @RestForm @Nullable String body) {
        var issue = issues.open(
                visits.of(http).call(), Pages.typed(project), new Issues.NewIssue(title, Pages.typed(body), null));
        return Pages.seeOther(Addresses.issue(issue.project(), issue.number()));
    }

    @POST
    @Path("preview")
    public Response previewIssue(
            HttpServerRequest http,
            @RestForm @Nullable String project,
            @RestForm @Nullable String title,
            @RestForm @Nullable String body) {
        var caller = visits.of(http).caller();
        var text = Pages.typed(body);
        var known = drafts.preview(caller, Pages.typed(project), Pages.typed(title), text);
        var found = Pages.typed(title).isBlank() && text.isBlank()
                ? new Likeness(List.of(), List.of(), false)
                : Likeness.of(matches.match(caller, new Matches.MatchInput(title, text, project, null, HITS)));
        return Pages.html(Templates.preview(found, known, missing(known)));
    }

    /** What a maintainer would have to ask for. */
    private static List<String> missing(Knowledge known) {
        var missing = new ArrayList<String>();
        if (known.signatures().isEmpty()) {
            missing.add("an error message");
        }
        if (known.versions().isEmpty()) {
            missing.add("a version");
        }
        if (known.platforms().isEmpty()) {
            missing.add("a platform");
        }
        return missing;
    }
}
