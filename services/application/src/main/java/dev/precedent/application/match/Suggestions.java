package dev.precedent.application.match;

import dev.precedent.application.Core;
import dev.precedent.application.background.LeasedJob;
import dev.precedent.application.background.SpareTime;
import dev.precedent.application.issue.Links;
import dev.precedent.domain.command.Linking;
import dev.precedent.domain.event.EventType;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.search.match.Bounds;
import dev.precedent.search.match.Match;
import dev.precedent.search.match.Report;
import dev.precedent.store.log.Change;
import dev.precedent.store.log.EventLog;
import dev.precedent.store.state.IssueStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Links each issue that is filed here to its likely precedents, for a maintainer to accept or dismiss. */
public final class Suggestions {
    private static final Author AUTHOR = new Author("precedent", false);
    private static final int STRETCH = 2_000;
    private static final int CONSIDERED = 20;

    /** For each project by itself, so that hits which a viewer may not read crowd out none that they may. */
    private static final int MOST_PER_PROJECT = 3;

    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration GLANCE = Duration.ofMillis(100);

    private final Core core;
    private final Finder finder;
    private final Embeddings embeddings;
    private final SpareTime spareTime;
    private final BooleanSupplier searchable;

    /** {@code searchable} tells whether reading and indexing have caught up. */
    public Suggestions(
            Core core, Finder finder, Embeddings embeddings, SpareTime spareTime, BooleanSupplier searchable) {
        this.core = core;
        this.finder = finder;
        this.embeddings = embeddings;
        this.spareTime = spareTime;
        this.searchable = searchable;
    }

    public LeasedJob start() {
        return new LeasedJob(core, new LeasedJob.Plan("suggesting", "1", STRETCH, 1, false, this::suggestAll));
    }

    private void suggestAll(List<EventLog.Entry> entries) {
        var filed = entries.stream()
                .filter(entry -> entry.type() == EventType.ISSUE_OPENED && !entry.imported())
                .toList();
        // Failure signatures come from the reader. Under steady writes it never quite catches up.
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!filed.isEmpty() && !searchable.getAsBoolean() && System.nanoTime() - deadline < 0) {
            spareTime.pause(GLANCE);
        }
        for (var entry : filed) {
            spareTime.await();
            core.store().forEach(List.of(entry.issueId()), IssueStore.Extent.WITHOUT_COMMENTS, this::suggest);
        }
    }

    private void suggest(Issue issue) {
        long id = issue.head().id();
        embeddings.hurry(issue);
        var matches = finder.findInBackground(new Finder.Question(
                Report.of(issue), () -> embeddings.of(issue), Bounds.earlierThan(id), key -> true, CONSIDERED, id));

        var perProject = new HashMap<String, Integer>();
        var precedents = new ArrayList<IssueKey>();
        for (Match match : matches) {
            if (match.likely() && perProject.merge(match.key().project(), 1, Integer::sum) <= MOST_PER_PROJECT) {
                precedents.add(match.key());
            }
        }
        if (!precedents.isEmpty()) {
            link(issue.key(), precedents);
        }
    }

    private void link(IssueKey key, List<IssueKey> precedents) {
        var involved = Stream.concat(Stream.of(key), precedents.stream()).toList();
        core.ledger().write(Change.bulk(involved, 0, transaction -> {
            var issues = transaction.issues();
            for (var other : precedents) {
                var steps = Linking.link(issues.get(key), Link.Kind.SUGGESTED, issues.get(other), issues::get);
                Links.append(transaction, steps, AUTHOR);
            }
            return key;
        }));
    }
}
