package dev.precedent.server.web.issue;

import dev.precedent.application.Precedent;
import dev.precedent.application.issue.Comments;
import dev.precedent.application.issue.Issues;
import dev.precedent.server.rest.IssuePath;
import dev.precedent.server.web.Addresses;
import dev.precedent.server.web.Pages;
import dev.precedent.server.web.Visits;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** The forms that write and change an issue's text. */
@Path(Addresses.ISSUE + "/posts")
class PostForms {
    private final Issues issues;
    private final Comments comments;
    private final Visits visits;

    PostForms(Precedent precedent, Visits visits) {
        issues = precedent.issues();
        comments = precedent.comments();
        this.visits = visits;
    }

    @POST
    public Response submitComment(HttpServerRequest http, @BeanParam IssuePath path, @RestForm @Nullable String body) {
        comments.post(visits.of(http).call(), path.issue(), new Comments.CommentInput(Pages.typed(body)));
        return Pages.seeOther(Addresses.issue(path.issue()) + "#reply");
    }

    /** Post 0 comes with the title and, from maintainers, with labels and assignees. */
    @POST
    @Path("{post}")
    public Response submitEdit(
            HttpServerRequest http,
            @BeanParam IssuePath path,
            @RestPath int post,
            @RestForm @Nullable String revision,
            @RestForm @Nullable String title,
            @RestForm @Nullable String body,
            @RestForm @Nullable String labels,
            @RestForm @Nullable String assignees) {
        var visit = visits.of(http);
        var call = visit.callAt(revision);
        if (post == 0) {
            boolean maintainer = visit.mayMaintain(path.key());
            issues.change(
                    call,
                    path.issue(),
                    new Issues.IssueChange(
                            Pages.typed(title),
                            Pages.typed(body),
                            maintainer ? names(labels) : null,
                            maintainer ? names(assignees) : null));
            return Pages.seeOther(Addresses.issue(path.issue()));
        }
        comments.edit(call, path.issue(), post, new Comments.CommentInput(Pages.typed(body)));
        return Pages.seeOther(Addresses.post(path.issue(), post));
    }

    @POST
    @Path("{post}/deletion")
    public Response submitDeletion(HttpServerRequest http, @BeanParam IssuePath path, @RestPath int post) {
        comments.delete(visits.of(http).call(), path.issue(), post);
        return Pages.seeOther(Addresses.issue(path.issue()));
    }

    private static List<String> names(@Nullable String field) {
        return Stream.of(Pages.typed(field).split(",", -1))
                .filter(name -> !name.isBlank())
                .toList();
    }
}
