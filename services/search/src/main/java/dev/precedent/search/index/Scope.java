package dev.precedent.search.index;

import java.util.Set;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/** The projects that a search may see. */
public final class Scope {
    public static final Scope EVERYTHING = new Scope(null);

    private final @Nullable Set<String> projects;

    private Scope(@Nullable Set<String> projects) {
        this.projects = projects;
    }

    public static Scope of(Set<String> projects) {
        return new Scope(projects);
    }

    public boolean holds(String project) {
        return projects == null || projects.contains(project);
    }

    /** The query's matches within this scope, with their scores unchanged. */
    public Query restrict(Query query) {
        return projects == null
                ? query
                : new BooleanQuery.Builder()
                        .add(query, BooleanClause.Occur.MUST)
                        .add(Tag.PROJECT.isAnyOf(projects), BooleanClause.Occur.FILTER)
                        .build();
    }
}
