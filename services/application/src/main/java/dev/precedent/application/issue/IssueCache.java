package dev.precedent.application.issue;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Snapshot;
import dev.precedent.store.log.EventLog;
import dev.precedent.store.log.LogWatch;
import dev.precedent.store.sql.Headroom;
import dev.precedent.store.state.IssueStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Issues without their comments, as fresh as the caller's last sync with the log. It checks no permissions. */
public final class IssueCache {
    private static final int BYTES_PER_ENTRY = 1_000;
    private static final int BYTES_PER_FACT = 400;

    /** With this many facts, applying an issue's new events costs less than loading it again. */
    private static final int MANY_FACTS = 200;

    private static final int MOST_EVENTS_APPLIED = 2_000;

    private final IssueStore store;
    private final EventLog log;
    private final LogWatch watch;
    private final Cache<IssueKey, Long> ids =
            Caffeine.newBuilder().maximumSize(250_000).executor(Runnable::run).build();
    private final Cache<Long, Loaded> issues = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / 5)
            .weigher((Long id, Loaded loaded) -> weight(loaded.issue) + loaded.facts.size() * BYTES_PER_FACT)
            .executor(Runnable::run)
            .build();

    /** {@code facts} is empty unless there are many. */
    private record Loaded(Issue issue, List<Fact> facts, LogWatch.Mark at) {}

    public IssueCache(IssueStore store, EventLog log, LogWatch watch) {
        this.log = log;
        this.store = store;
        this.watch = watch;
    }

    public long idOf(IssueKey key) {
        var id = ids.getIfPresent(key);
        if (id == null) {
            id = store.idOf(key).orElseThrow(() -> Refusal.notFound(key.label()));
            ids.put(key, id);
        }
        return id;
    }

    public Issue get(IssueKey key) {
        return getAll(List.of(idOf(key))).getFirst();
    }

    /** In the order asked for. */
    public List<Issue> getAll(List<Long> wanted) {
        var mark = watch.mark();
        var found = HashMap.<Long, Issue>newHashMap(wanted.size());
        var missing = new ArrayList<Long>();
        Consumer<Snapshot> keep = snapshot -> {
            var issue = snapshot.issue();
            found.put(issue.head().id(), issue);
            // A few pasted logs would crowd out everything else.
            if (issue.body().length() <= Headroom.FREE_BYTES) {
                var facts = snapshot.facts().size() >= MANY_FACTS ? snapshot.facts() : List.<Fact>of();
                issues.put(issue.head().id(), new Loaded(issue, facts, mark));
            }
        };
        for (var id : wanted) {
            var loaded = issues.getIfPresent(id);
            if (loaded != null && watch.unchangedSince(loaded.at, id)) {
                found.put(id, loaded.issue);
            } else {
                caughtUp(loaded, mark).ifPresentOrElse(keep, () -> missing.add(id));
            }
        }
        if (!missing.isEmpty()) {
            store.forEachSnapshot(missing, keep);
        }
        store.awaitRoomFor(found.values().stream()
                .mapToLong(issue -> issue.body().length())
                .sum());
        return wanted.stream().map(found::get).filter(Objects::nonNull).toList();
    }

    private Optional<Snapshot> caughtUp(@Nullable Loaded loaded, LogWatch.Mark mark) {
        if (loaded == null || loaded.facts.isEmpty() || loaded.at.stateVersion() != mark.stateVersion()) {
            return Optional.empty();
        }
        var head = loaded.issue.head();
        var page = log.readIssue(head.id(), head.progress().position(), mark.position(), MOST_EVENTS_APPLIED);
        return page.through() < mark.position()
                ? Optional.empty()
                : new Snapshot(loaded.issue, loaded.facts).after(page.events());
    }

    private static int weight(Issue issue) {
        var known = issue.knowledge();
        int facts = Stream.of(
                        known.versions(),
                        known.platforms(),
                        known.observations(),
                        known.workarounds(),
                        known.signatures(),
                        known.openQuestions(),
                        known.references(),
                        known.links())
                .mapToInt(List::size)
                .sum();
        return BYTES_PER_ENTRY + issue.body().length() * 3 / 2 + facts * BYTES_PER_FACT;
    }
}
