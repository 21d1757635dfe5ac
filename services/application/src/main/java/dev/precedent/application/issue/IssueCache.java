package dev.precedent.application.issue;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.store.log.LogWatch;
import dev.precedent.store.sql.Headroom;
import dev.precedent.store.state.IssueStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Issues without their comments, as fresh as the caller's last sync with the log. It checks no permissions. */
public final class IssueCache {
    private static final int BYTES_PER_ENTRY = 1_000;
    private static final int BYTES_PER_FACT = 400;

    private final IssueStore store;
    private final LogWatch watch;
    private final Cache<IssueKey, Long> ids =
            Caffeine.newBuilder().maximumSize(250_000).executor(Runnable::run).build();
    private final Cache<Long, Loaded> issues = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / 5)
            .weigher((Long id, Loaded loaded) -> weight(loaded.issue))
            .executor(Runnable::run)
            .build();

    private record Loaded(Issue issue, LogWatch.Mark at) {}

    public IssueCache(IssueStore store, LogWatch watch) {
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
        for (var id : wanted) {
            var loaded = issues.getIfPresent(id);
            if (loaded != null && watch.unchangedSince(loaded.at, id)) {
                found.put(id, loaded.issue);
            } else {
                missing.add(id);
            }
        }
        if (!missing.isEmpty()) {
            store.forEach(missing, IssueStore.Extent.WITHOUT_COMMENTS, issue -> {
                found.put(issue.head().id(), issue);
                // A few pasted logs would crowd out everything else.
                if (issue.body().length() <= Headroom.FREE_BYTES) {
                    issues.put(issue.head().id(), new Loaded(issue, mark));
                }
            });
        }
        store.awaitRoomFor(found.values().stream()
                .mapToLong(issue -> issue.body().length())
                .sum());
        return wanted.stream().map(found::get).filter(Objects::nonNull).toList();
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
