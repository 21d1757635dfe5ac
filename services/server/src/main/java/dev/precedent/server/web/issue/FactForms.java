package dev.precedent.server.web.issue;

import dev.precedent.application.Precedent;
import dev.precedent.application.issue.Drafts;
import dev.precedent.application.issue.Facts;
import dev.precedent.application.issue.Issues;
import dev.precedent.server.rest.IssuePath;
import dev.precedent.server.web.Addresses;
import dev.precedent.server.web.Pages;
import dev.precedent.server.web.Visit;
import dev.precedent.server.web.Visits;
import dev.precedent.store.access.Role;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The forms that state and correct facts. */
@Path(Addresses.ISSUE)
class FactForms {
    private final Issues issues;
    private final Facts facts;
    private final Drafts drafts;
    private final Visits visits;

    FactForms(Precedent precedent, Visits visits) {
        issues = precedent.issues();
        facts = precedent.facts();
        drafts = precedent.drafts();
        this.visits = visits;
    }

    @POST
    @Path("workarounds")
    public Response submitWorkaround(
            HttpServerRequest http, @BeanParam IssuePath path, @RestForm @Nullable String text) {
        facts.proposeWorkaround(visits.of(http).call(), path.issue(), new Facts.WorkaroundInput(Pages.typed(text)));
        return back(path);
    }

    @POST
    @Path("workarounds/{id}/trials")
    public Response submitTrial(
            HttpServerRequest http,
            @BeanParam IssuePath path,
            @RestPath String id,
            @RestForm @Nullable String outcome) {
        facts.recordTrial(
                visits.of(http).call(), path.issue(), id, new Facts.TrialInput(outcome, null, null, null, null));
        return back(path);
    }

    @POST
    @Path("reports")
    public Response submitReport(
            HttpServerRequest http,
            @BeanParam IssuePath path,
            @RestForm @Nullable String outcome,
            @RestForm @Nullable String stack) {
        var visit = visits.of(http);
        facts.reportEnvironment(visit.call(), path.issue(), report(visit, path, outcome, stack));
        return back(path);
    }

    /** With an outcome, what the words really say is stated in place of what was read. */
    @POST
    @Path("corrections")
    public Response submitCorrection(
            HttpServerRequest http,
            @BeanParam IssuePath path,
            @RestForm @Nullable String of,
            @RestForm long fact,
            @RestForm @Nullable String reason,
            @RestForm @Nullable String outcome,
            @RestForm @Nullable String stack) {
        var visit = visits.of(http);
        visit.caller().require(Role.REPORTER, path.key());
        var issue = issues.get(visit.caller(), path.issue());
        var instead = Pages.unlessBlank(outcome) == null ? null : report(visit, path, outcome, stack);
        facts.retract(visit.call(), path.issue(), Subject.find(issue, of).retraction(issue, fact, reason));
        if (instead != null) {
            facts.reportEnvironment(visit.call(), path.issue(), instead);
        }
        return back(path);
    }

    private Facts.EnvironmentReport report(
            Visit visit, IssuePath path, @Nullable String outcome, @Nullable String text) {
        var stack = drafts.stack(visit.caller(), path.key(), Pages.typed(text));
        return new Facts.EnvironmentReport(outcome, stack.components(), stack.platforms(), stack.settings(), null);
    }

    private static Response back(IssuePath path) {
        return Pages.seeOther(Addresses.issue(path.issue()));
    }
}
