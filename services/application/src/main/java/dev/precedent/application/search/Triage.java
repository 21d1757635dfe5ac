package dev.precedent.application.search;

import dev.precedent.application.Core;
import dev.precedent.application.access.Caller;
import dev.precedent.application.issue.IssueView;
import dev.precedent.domain.Named;
import dev.precedent.domain.verdict.Flag;
import dev.precedent.search.index.Card;
import dev.precedent.search.index.Tag;
import dev.precedent.search.query.Results;
import dev.precedent.search.query.Search;
import dev.precedent.search.query.SearchQuery;
import dev.precedent.store.access.Role;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What waits for a project's maintainers. */
public final class Triage {
    private final Core core;
    private final Indexer indexer;

    /** Most urgent first. The first two are named after their flags. */
    public enum Kind implements Named {
        REGRESSION,
        REOPEN,
        STATUS,
        DUPLICATE;

        @Override
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The issues of one kind, newest first. {@code next} continues them. */
    public record Queue(
            Kind kind,
            List<IssueView> issues,
            int total,
            @Nullable String next) {}

    public Triage(Core core, Indexer indexer) {
        this.core = core;
        this.indexer = indexer;
    }

    public Queue queue(Caller caller, String project, Kind kind, @Nullable String after, int limit) {
        caller.require(Role.READER, project);
        // A suggested link counts only for those who may read its other end.
        var flags = switch (kind) {
            case REGRESSION -> List.of(Flag.Kind.REGRESSION.id());
            case REOPEN -> List.of(Flag.Kind.REOPEN.id());
            case STATUS -> List.of(Tag.SUGGESTED_STATUS);
            case DUPLICATE ->
                caller.readable().stream().map(Tag::suggestedLinkTo).toList();
        };
        var found = indexer.ask(
                        caller.mark().position(),
                        index -> Search.run(index, SearchQuery.flagged(flags), project::equals, after, limit))
                .value();
        var issues = core.cache()
                .getAll(found.hits().stream()
                        .map(Results.Hit::card)
                        .map(Card::id)
                        .toList());
        return new Queue(
                kind,
                issues.stream().map(issue -> core.views().of(caller, issue)).toList(),
                found.total(),
                found.next());
    }
}
