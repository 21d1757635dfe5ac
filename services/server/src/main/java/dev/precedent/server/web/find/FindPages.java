package dev.precedent.server.web.find;

import dev.precedent.application.Precedent;
import dev.precedent.application.check.CheckPage;
import dev.precedent.application.check.Checks;
import dev.precedent.application.input.Input;
import dev.precedent.application.match.MatchHit;
import dev.precedent.application.match.Matches;
import dev.precedent.application.search.Inquiries;
import dev.precedent.application.search.SearchHit;
import dev.precedent.application.search.SearchPage;
import dev.precedent.domain.Refusal;
import dev.precedent.search.query.SearchQuery;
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
import java.util.Map;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The home page with its one box, and search. */
@Path("/")
class FindPages {
    private static final int RECENT = 6;
    private static final int HITS = 25;
    private static final int PROJECTS_LISTED = 200;

    /** A browser takes seconds to lay out a field that holds megabytes. */
    private static final int LONGEST_ECHO = 200_000;

    private static final SearchPage NOTHING = new SearchPage(List.of(), null, 0, Map.of(), false);

    private final Precedent precedent;
    private final Visits visits;

    @CheckedTemplate(basePath = "find")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance home(Visit visit, List<String> projects, List<SearchHit> recent);

        static native TemplateInstance matched(Visit visit, String text, Likeness found);

        static native TemplateInstance checked(Visit visit, String text, CheckPage found);

        static native TemplateInstance refused(Visit visit, String text, String message);

        static native TemplateInstance search(
                Visit visit,
                TypedQuery query,
                @Nullable String project,
                SearchPage found,
                List<MatchHit> nearest,
                @Nullable String problem);
    }

    FindPages(Precedent precedent, Visits visits) {
        this.precedent = precedent;
        this.visits = visits;
    }

    @GET
    public Response homePage(HttpServerRequest http) {
        var visit = visits.of(http);
        return Pages.html(Templates.home(
                visit,
                visit.caller().readable().stream().limit(PROJECTS_LISTED).toList(),
                precedent
                        .searches()
                        .search(visit.caller(), "sort:updated", null, RECENT)
                        .items()));
    }

    /** A paste stays out of addresses and their logs. A query goes on to an address that can be shared. */
    @POST
    @Path("find")
    public Response find(
            HttpServerRequest http,
            @RestForm @Nullable String text,
            @RestForm @Nullable String as,
            @RestForm @Nullable String after) {
        var visit = visits.of(http);
        var pasted = Pages.typed(text);
        var echo = pasted.length() <= LONGEST_ECHO ? pasted : "";
        try {
            var kind = as == null ? precedent.inquiries().kindOf(pasted) : Input.choice("as", as, Inquiries.Kind.class);
            return switch (kind) {
                case QUERY ->
                    Pages.seeOther(Addresses.search(
                            pasted.isBlank()
                                    ? ""
                                    : Input.text("query", pasted, Input.MAX_TITLE)
                                            .replace('\n', ' ')));
                case FAILURE -> Pages.html(Templates.matched(visit, echo, match(visit, pasted)));
                case STACK ->
                    Pages.html(Templates.checked(
                            visit,
                            echo,
                            precedent
                                    .checks()
                                    .check(
                                            visit.caller(),
                                            new Checks.CheckInput(null, null, null, pasted, HITS, after))));
            };
        } catch (Refusal refusal) {
            return Pages.refused(refusal, message -> Templates.refused(visit, echo, message));
        }
    }

    @GET
    @Path("find")
    public Response findAgain() {
        return Pages.seeOther("/");
    }

    @GET
    @Path("search")
    public Response searchPage(
            HttpServerRequest http, @RestQuery @Nullable String q, @RestQuery @Nullable String after) {
        var visit = visits.of(http);
        var query = new TypedQuery(Pages.typed(q).strip());
        var project = query.project().filter(visit.caller()::mayRead).orElse(null);
        try {
            var found = precedent.searches().search(visit.caller(), query.text(), after, HITS);
            List<MatchHit> nearest =
                    found.total() > 0 || query.text().isEmpty() || SearchQuery.hasQualifier(query.text())
                            ? List.of()
                            : match(visit, query.text()).all();
            return Pages.html(Templates.search(visit, query, project, found, nearest, null));
        } catch (Refusal refusal) {
            return Pages.refused(
                    refusal, message -> Templates.search(visit, query, project, NOTHING, List.of(), message));
        }
    }

    private Likeness match(Visit visit, String text) {
        return Likeness.of(
                precedent.matches().match(visit.caller(), new Matches.MatchInput(null, text, null, null, null)));
    }
}
