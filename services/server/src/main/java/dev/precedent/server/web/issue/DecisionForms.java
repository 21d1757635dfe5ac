package dev.precedent.server.web.issue;

import dev.precedent.application.Precedent;
import dev.precedent.application.erasure.Erasures;
import dev.precedent.application.input.ConfigurationInput;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.StatusInput;
import dev.precedent.application.issue.Drafts;
import dev.precedent.application.issue.Facts;
import dev.precedent.application.issue.Issues;
import dev.precedent.application.issue.Links;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.Status;
import dev.precedent.server.rest.IssuePath;
import dev.precedent.server.web.Addresses;
import dev.precedent.server.web.Pages;
import dev.precedent.server.web.Visit;
import dev.precedent.server.web.Visits;
import dev.precedent.server.web.Words;
import dev.precedent.store.access.Role;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** The forms with which maintainers decide. Those that triage uses too come {@code back} to where they stood. */
@Path(Addresses.ISSUE)
class DecisionForms {
    private static final Pattern OTHER_ISSUE =
            Pattern.compile("(?:(?:.*/projects/)?([^/#\\s]+)(?:#|/issues/)|#)?(\\d{1,9})(?:[?#].*)?");
    private static final String UNLINK = "none";

    private final Issues issues;
    private final Facts facts;
    private final Links links;
    private final Drafts drafts;
    private final Erasures erasures;
    private final Visits visits;

    DecisionForms(Precedent precedent, Visits visits) {
        issues = precedent.issues();
        facts = precedent.facts();
        links = precedent.links();
        drafts = precedent.drafts();
        erasures = precedent.erasures();
        this.visits = visits;
    }

    @POST
    @Path("status")
    public Response submitStatus(
            HttpServerRequest http,
            @BeanParam IssuePath path,
            @RestForm @Nullable String revision,
            @RestForm @Nullable String state,
            @RestForm @Nullable String reason,
            @RestForm @Nullable String reopenWhen,
            @RestForm @Nullable String covers) {
        var visit = visits.of(http);
        var status = Status.State.NOT_PURSUED.id().equals(state)
                ? new StatusInput(state, reason, reopenWhen, covered(visit, path, Pages.typed(covers)), null)
                : new StatusInput(state, null, null, null, null);
        issues.setStatus(visit.callAt(revision), path.issue(), status);
        return back(path, null);
    }

    @POST
    @Path("fixes")
    public Response submitFix(
            HttpServerRequest http,
            @BeanParam IssuePath path,
            @RestForm @Nullable String component,
            @RestForm @Nullable String branch,
            @RestForm @Nullable String introduced,
            @RestForm @Nullable String fixed) {
        facts.declareFix(
                visits.of(http).call(),
                path.issue(),
                new Facts.FixInput(Pages.unlessBlank(component), branch, introduced, fixed));
        return back(path, null);
    }

    @POST
    @Path("suggestion")
    public Response submitSuggestion(
            HttpServerRequest http,
            @BeanParam IssuePath path,
            @RestForm long fact,
            @RestForm boolean accept,
            @RestForm @Nullable String back) {
        var call = visits.of(http).call();
        if (accept) {
            issues.acceptSuggestion(call, path.issue(), fact);
        } else {
            facts.retract(call, path.issue(), new Facts.Retraction(fact, null, null, null));
        }
        return back(path, back);
    }

    /** {@code other} is a number, {@code project#number}, or the address of the issue's page. */
    @POST
    @Path("links")
    public Response submitLink(
            HttpServerRequest http,
            @BeanParam IssuePath path,
            @RestForm @Nullable String kind,
            @RestForm @Nullable String other,
            @RestForm @Nullable String back) {
        var call = visits.of(http).call();
        call.caller().require(Role.MAINTAINER, path.key());
        var named = OTHER_ISSUE.matcher(Input.text("issue", other, Input.MAX_TITLE));
        if (!named.matches()) {
            throw Refusal.invalid("issue", "must look like 12 or ucx#12");
        }
        var key =
                new IssueKey(Objects.requireNonNullElse(named.group(1), path.key()), Integer.parseInt(named.group(2)));
        if (UNLINK.equals(kind)) {
            links.unlink(call, path.issue(), key);
        } else {
            links.link(call, path.issue(), new Links.LinkInput(kind, key.project(), key.number()));
        }
        return back(path, back);
    }

    @POST
    @Path("redactions")
    public Response submitRedaction(
            HttpServerRequest http, @BeanParam IssuePath path, @RestForm @Nullable String text) {
        if (erasures.redact(visits.of(http).call(), path.issue(), new Erasures.RedactionInput(Pages.typed(text), null))
                        .events()
                == 0) {
            throw Refusal.conflict("That text stands nowhere in this issue");
        }
        return back(path, null);
    }

    /** Words that were left as the form showed them keep what they stood for, version ranges included. */
    private @Nullable ConfigurationInput covered(Visit visit, IssuePath path, String typed) {
        var old = issues.get(visit.caller(), path.issue()).status().covers();
        if (old != null && Words.words(old).equals(typed)) {
            return ConfigurationInput.of(old);
        }
        return typed.isBlank() ? null : drafts.stack(visit.caller(), path.key(), typed);
    }

    private static Response back(IssuePath path, @Nullable String back) {
        return Pages.seeOther(back == null ? Addresses.issue(path.issue()) : back);
    }
}
