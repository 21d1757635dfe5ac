package dev.precedent.server.web;

import dev.precedent.server.rest.Problem;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.util.List;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.jspecify.annotations.Nullable;

/** Shows a browser what a program would get as a problem document: as a page, or inside the form that failed. */
public class ProblemPages {
    @CheckedTemplate(basePath = "problem")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance page(String title, String message, @Nullable String signIn);

        static native TemplateInstance note(String message);
    }

    @ServerResponseFilter
    void show(ContainerResponseContext response, RoutingContext context) {
        if (!(response.getEntity() instanceof Problem problem) || Guards.isForPrograms(context.normalizedPath())) {
            return;
        }
        var http = context.request();
        var headers = response.getHeaders();
        if (http.getHeader("HX-Boosted") != null) {
            headers.putSingle("HX-Retarget", "this");
            headers.putSingle("HX-Reswap", "beforeend");
            headers.putSingle("HX-Push-Url", "false");
        }
        boolean rights = List.of(401, 403, 404).contains(problem.status());
        var shown = http.getHeader("HX-Request") != null
                ? Templates.note(message(problem))
                : Templates.page(
                        title(problem), message(problem), rights ? Addresses.signIn(Visits.returnAddress(http)) : null);
        headers.putSingle("Content-Type", Pages.HTML);
        response.setEntity(shown.render());
    }

    private static String title(Problem problem) {
        return switch (problem.status()) {
            case 401 -> "Sign in first";
            case 403 -> "Not allowed";
            case 404 -> "Not found";
            default -> "That did not work";
        };
    }

    private static String message(Problem problem) {
        return switch (problem.status()) {
            case 401 -> "You are not signed in, or your session has ended.";
            case 404 -> "This does not exist, or you may not read it.";
            case 412 -> "The issue has changed since this page was loaded. Copy what you wrote, reload, and try again.";
            case 415 -> "This address takes a form.";
            default -> sentence(problem);
        };
    }

    /** "title: must not be blank" becomes "Title must not be blank." */
    static String sentence(Problem problem) {
        var detail =
                problem.detail().replaceFirst("^q: ", "").replaceFirst("^(\\w+): (?=(?:is|must|has|names) )", "$1 ");
        return Words.capital(detail) + (detail.endsWith(".") ? "" : ".");
    }
}
