package dev.precedent.application.access;

import dev.precedent.application.input.Input;
import dev.precedent.application.input.Listing;
import dev.precedent.application.input.Required;
import dev.precedent.domain.Named;
import dev.precedent.domain.Refusal;
import dev.precedent.store.access.AccessRows;
import dev.precedent.store.access.Project;
import dev.precedent.store.access.Role;
import dev.precedent.store.log.Change;
import dev.precedent.store.log.Ledger;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Creates and lists projects. */
public final class Projects {
    private final Ledger ledger;

    /** A public project can be read without a token. */
    public enum Visibility implements Named {
        PRIVATE("private"),
        PUBLIC("public");

        private final String id;

        Visibility(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public record NewProject(
            @Required @Nullable String key, @Nullable String visibility) {}

    public record ProjectChange(@Required @Nullable String visibility) {}

    public record ProjectView(String key, Visibility visibility, Instant createdAt) {
        static ProjectView of(Project project) {
            return new ProjectView(
                    project.key(), project.isPublic() ? Visibility.PUBLIC : Visibility.PRIVATE, project.createdAt());
        }
    }

    public Projects(Ledger ledger) {
        this.ledger = ledger;
    }

    public ProjectView create(Call call, NewProject request) {
        call.caller().requireAdmin();
        var key = Input.projectKey("key", request.key);
        boolean isPublic = request.visibility != null && isPublic(request.visibility);
        return ledger.write(Change.interactive(call.once(ProjectView.class, request), transaction -> {
                    var project = new Project(key, isPublic, transaction.now());
                    if (!AccessRows.insert(transaction.sql(), project)) {
                        throw new Refusal(Refusal.Kind.CONFLICT, "key", "a project " + key + " exists already");
                    }
                    return ProjectView.of(project);
                }))
                .result();
    }

    public ProjectView change(Caller caller, String key, ProjectChange request) {
        var project = caller.require(Role.READER, key);
        caller.requireAdmin();
        boolean isPublic = isPublic(request.visibility);
        if (!ledger.write(
                        Change.interactive(null, transaction -> AccessRows.setPublic(transaction.sql(), key, isPublic)))
                .result()) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    "visibility",
                    key + " holds imported issues or comments that their source keeps confidential");
        }
        return ProjectView.of(new Project(key, isPublic, project.createdAt()));
    }

    public ProjectView get(Caller caller, String key) {
        return ProjectView.of(caller.require(Role.READER, key));
    }

    public Listing<ProjectView> list(Caller caller, @Nullable String after, int limit) {
        var page = caller.readable().stream()
                .filter(key -> after == null || key.compareTo(after) > 0)
                .limit(limit + 1L)
                .map(key -> get(caller, key))
                .toList();
        return Listing.of(page, limit, ProjectView::key);
    }

    private static boolean isPublic(@Nullable String visibility) {
        return Input.choice("visibility", visibility, Visibility.class) == Visibility.PUBLIC;
    }
}
