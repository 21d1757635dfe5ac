package dev.precedent.application.issue;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.precedent.application.Core;
import dev.precedent.application.access.Caller;
import dev.precedent.application.search.Indexer;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.search.index.Rendering;
import dev.precedent.store.access.Role;

/** Gives what {@link Issues#get} does as JSON, which is made once for an issue that looks the same to every reader. */
public final class Renderings {
    private final Core core;
    private final Indexer indexer;

    /** For issues that are too large for the index, or too new. Keys are compared by identity, so a change misses. */
    private final Cache<Issue, Rendering> recent = Caffeine.newBuilder()
            .weakKeys()
            .maximumWeight(Runtime.getRuntime().maxMemory() / 32)
            .weigher((Issue issue, Rendering rendering) -> rendering.bytes().length)
            .executor(Runnable::run)
            .build();

    public Renderings(Core core, Indexer indexer) {
        this.core = core;
        this.indexer = indexer;
    }

    public Rendering get(Caller caller, IssueKey key) {
        caller.require(Role.READER, key.project());
        var rendering = indexer.rendering(key)
                .orElseGet(() -> render(caller, core.cache().get(key)));
        core.store().awaitRoomFor(rendering.bytes().length);
        return rendering;
    }

    private Rendering render(Caller caller, Issue issue) {
        var shared = recent.getIfPresent(issue);
        if (shared != null) {
            return shared;
        }
        shared = core.views().forEveryReader(issue);
        if (shared == null) {
            return IssueViews.render(core.views().of(caller, issue));
        }
        recent.put(issue, shared);
        return shared;
    }
}
