package dev.precedent.application.access;

import dev.precedent.application.input.Masking;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.issue.Author;
import dev.precedent.store.access.Grant;
import dev.precedent.store.access.Project;
import dev.precedent.store.access.Role;
import dev.precedent.store.log.LogWatch;
import java.util.LinkedHashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Somebody making one request, and what they may do. Every permission is decided here. */
public final class Caller {
    private final Identity identity;
    private final NavigableMap<String, Project> projects;
    private final LogWatch.Mark mark;

    Caller(Identity identity, NavigableMap<String, Project> projects, LogWatch.Mark mark) {
        this.identity = identity;
        this.projects = projects;
        this.mark = mark;
        // What an earlier request on this thread had masked is not this caller's news.
        Masking.takeKinds();
    }

    public Identity identity() {
        return identity;
    }

    public boolean anonymous() {
        return identity.equals(Identity.ANONYMOUS);
    }

    /** Where the log stood when the request began. */
    public LogWatch.Mark mark() {
        return mark;
    }

    public boolean may(Role role, String key) {
        var project = projects.get(key);
        if (project == null) {
            return false;
        }
        if (identity.admin() || (role == Role.READER && project.isPublic())) {
            return true;
        }
        for (var grant : identity.grants()) {
            if ((grant.project().equals(key) || grant.project().equals(Grant.ALL_PROJECTS))
                    && grant.role().compareTo(role) >= 0) {
                return true;
            }
        }
        return false;
    }

    public boolean mayRead(String project) {
        return may(Role.READER, project);
    }

    /** A link, or an import's pointer to a duplicate, shows only to those who may read the project at its other end. */
    public boolean maySee(Claim claim) {
        var project = otherEnd(claim);
        return project == null || mayRead(project);
    }

    /** Whether a claim shows to everybody who may read its issue. */
    public static boolean anyReaderMaySee(Claim claim) {
        return otherEnd(claim) == null;
    }

    private static @Nullable String otherEnd(Claim claim) {
        return switch (claim) {
            case Link link -> link.issue().project();
            case Reference reference -> reference.project();
            default -> null;
        };
    }

    /** The keys of all projects that this caller may read, in order. */
    public Set<String> readable() {
        return identity.admin()
                ? projects.keySet()
                : projects.keySet().stream().filter(this::mayRead).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** A project that the caller may not read is reported as missing, so that its name stays private too. */
    public Project require(Role role, String key) {
        if (role != Role.READER) {
            requireSignedIn();
        }
        var project = projects.get(key);
        if (project == null || !mayRead(key)) {
            throw Refusal.notFound("This project");
        }
        if (!may(role, key)) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, null, "This needs the role " + role.id() + " in " + key);
        }
        return project;
    }

    /** Reporters may change what they wrote here. Maintainers may change anything. */
    public void requireAuthorOrMaintainer(String project, Author author, boolean imported) {
        require(roleToChange(author.name(), imported), project);
    }

    public boolean mayChange(String project, String author, boolean imported) {
        return may(roleToChange(author, imported), project);
    }

    private Role roleToChange(String author, boolean imported) {
        return !imported && author.equals(identity.name()) ? Role.REPORTER : Role.MAINTAINER;
    }

    public void requireSignedIn() {
        if (anonymous()) {
            throw new Refusal(
                    Refusal.Kind.UNAUTHENTICATED, null, "This needs a token: send Authorization: Bearer TOKEN");
        }
    }

    public void requireAdmin() {
        requireSignedIn();
        if (!identity.admin()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, null, "This needs an administrator's token");
        }
    }

    /** For a request that names its projects in a body which has not been read yet. */
    public void requireAnywhere(Role role) {
        if (!identity.admin() && projects.keySet().stream().noneMatch(key -> may(role, key))) {
            requireSignedIn();
            throw new Refusal(Refusal.Kind.FORBIDDEN, null, "This needs the role " + role.id() + " in some project");
        }
    }

    /** An import into a project that does not exist yet creates it. */
    public void requireImportInto(String project) {
        if (!identity.admin()) {
            require(Role.MAINTAINER, project);
        }
    }

    /** Checks the role, and gives the author to record. */
    public Author actAs(Role role, String project) {
        require(role, project);
        return new Author(identity.name(), may(Role.MAINTAINER, project));
    }
}
