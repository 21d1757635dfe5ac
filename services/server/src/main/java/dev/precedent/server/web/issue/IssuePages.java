package dev.precedent.server.web.issue;

import dev.precedent.application.Precedent;
import dev.precedent.application.feed.Feed;
import dev.precedent.application.issue.Threads;
import dev.precedent.domain.issue.Post;
import dev.precedent.server.rest.IssuePath;
import dev.precedent.server.web.Addresses;
import dev.precedent.server.web.Pages;
import dev.precedent.server.web.Visit;
import dev.precedent.server.web.Visits;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** An issue's page, and what opens from it. */
@Path(Addresses.ISSUE)
class IssuePages {
    private static final int EVENTS_AT_ONCE = 200;

    private final Threads threads;
    private final Feed feed;
    private final Visits visits;

    @CheckedTemplate(basePath = "issue")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance page(Visit visit, IssuePage page, List<Stretch> stretches);

        static native TemplateInstance stretch(IssuePage page, Stretch stretch);

        static native TemplateInstance sheet(IssuePage page, Subject subject, List<Source> sources);

        static native TemplateInstance sources(Visit visit, IssuePage page, Subject subject, List<Source> sources);

        static native TemplateInstance history(
                Visit visit, IssuePage page, List<Happening> events, @Nullable Long next);

        static native TemplateInstance edit(Visit visit, IssuePage page, Post post);
    }

    IssuePages(Precedent precedent, Visits visits) {
        threads = precedent.threads();
        feed = precedent.feed();
        this.visits = visits;
    }

    @GET
    public Response issuePage(HttpServerRequest http, @BeanParam IssuePath path, @RestQuery @Nullable String post) {
        var page = open(http, path);
        return Pages.html(
                Templates.page(page.visit(), page, Stretch.opening(page.thread(), Pages.number("post", post))));
    }

    @GET
    @Path("posts")
    public Response morePosts(
            HttpServerRequest http, @BeanParam IssuePath path, @RestQuery int from, @RestQuery int until) {
        var page = open(http, path);
        int end = Math.clamp(until, 0, page.thread().lastPost() + 1);
        int start = Math.clamp(from, 0, end);
        return Pages.html(Templates.stretch(
                page, Stretch.of(page.thread(), start, Math.min(end, start + Stretch.AT_ONCE) - 1, end)));
    }

    @GET
    @Path("posts/{post}/text")
    public Response postAsText(HttpServerRequest http, @BeanParam IssuePath path, @RestPath int post) {
        return Response.ok(open(http, path).thread().post(post).body(), "text/plain;charset=utf-8")
                .header("Cache-Control", "private, no-cache")
                .build();
    }

    @GET
    @Path("posts/{post}/edit")
    public Response editForm(HttpServerRequest http, @BeanParam IssuePath path, @RestPath int post) {
        var page = open(http, path);
        var found = page.thread().post(post);
        page.visit().caller().requireAuthorOrMaintainer(path.key(), found.author(), found.imported());
        return Pages.html(Templates.edit(page.visit(), page, found));
    }

    @GET
    @Path("sources")
    public Response sourcesOfFact(HttpServerRequest http, @BeanParam IssuePath path, @RestQuery @Nullable String of) {
        var page = open(http, path);
        var subject = Subject.find(page.issue(), of);
        var sources = Source.of(page, subject);
        return Pages.html(
                page.visit().fragment()
                        ? Templates.sheet(page, subject, sources)
                        : Templates.sources(page.visit(), page, subject, sources));
    }

    @GET
    @Path("history")
    public Response historyPage(HttpServerRequest http, @BeanParam IssuePath path, @RestQuery @Nullable String after) {
        var page = open(http, path);
        var stretch = feed.readIssue(page.visit().caller(), path.issue(), after, EVENTS_AT_ONCE);
        return Pages.html(Templates.history(
                page.visit(),
                page,
                stretch.events().stream().map(Happening::of).toList(),
                stretch.through() < page.issue().position() ? Long.valueOf(stretch.through()) : null));
    }

    private IssuePage open(HttpServerRequest http, IssuePath path) {
        var visit = visits.of(http);
        var asOf = Pages.number("asOf", http.getParam("asOf"));
        int rows = http.getParam("all") == null ? IssuePage.USUAL_ROWS : IssuePage.MOST_ROWS;
        return new IssuePage(visit, threads.open(visit.caller(), path.issue(), asOf), asOf, rows);
    }
}
