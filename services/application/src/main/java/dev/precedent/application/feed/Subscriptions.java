package dev.precedent.application.feed;

import dev.precedent.application.Core;
import dev.precedent.application.access.Caller;
import dev.precedent.application.search.Indexer;
import dev.precedent.search.query.SearchQuery;
import dev.precedent.store.access.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** The feed through a subscriber's filter, for streams and webhooks. Together they get a bounded share of the node. */
public final class Subscriptions {
    private static final int EVENTS_PER_READ = 100;
    private static final int READS_AT_ONCE = 3;
    private static final int PARCEL_BYTES = 64 << 10;
    private static final int LARGE_BYTES_UNDER_WAY = 64 << 20;

    private final Core core;
    private final Feed feed;
    private final Indexer indexer;
    private final Horizon horizon;
    private final Semaphore reads = new Semaphore(READS_AT_ONCE, true);
    private final Semaphore largeBytes = new Semaphore(LARGE_BYTES_UNDER_WAY);

    /** An event, ready to be sent. */
    public record Letter(long position, String id, String json) {}

    /** Events in order, and the position to resume after. Closing it gives its memory back to other subscribers. */
    public record Parcel(List<Letter> letters, long through, Runnable onClose) implements AutoCloseable {
        @Override
        public void close() {
            onClose.run();
        }
    }

    public Subscriptions(Core core, Feed feed, Indexer indexer) {
        this.core = core;
        this.feed = feed;
        this.indexer = indexer;
        horizon = new Horizon(core, indexer);
    }

    public EventFilter filter(
            Caller caller, @Nullable String project, @Nullable List<String> types, @Nullable String query) {
        if (project != null) {
            caller.require(Role.READER, project);
        }
        return new EventFilter(
                project,
                EventFilter.resolveTypes(types),
                query == null || query.isBlank() ? null : SearchQuery.parse(query, core.vocabulary()));
    }

    /** What follows a position. An empty parcel that gets no further means: ask again in a moment. */
    public Parcel next(Caller caller, EventFilter filter, long after) {
        return read(
                caller,
                filter,
                after,
                filter.query() == null ? Long.MAX_VALUE : Math.max(after, horizon.position()),
                EVENTS_PER_READ);
    }

    /** The one event at a position, or none if the caller may not read it. */
    public Parcel at(Caller caller, long position) {
        return read(caller, new EventFilter(null, List.of(), null), position - 1, position, 1);
    }

    private Parcel read(Caller caller, EventFilter filter, long after, long last, int limit) {
        if (last <= after) {
            return parcel(List.of(), 0, after, after);
        }
        reads.acquireUninterruptibly();
        try {
            var stretch = feed.read(caller, filter.project(), after, limit);
            var matching = new HashMap<Long, Boolean>();
            var letters = new ArrayList<Letter>();
            int bytes = 0;
            for (var event : stretch.events()) {
                if (event.position() <= last
                        && filter.admitsType(event)
                        && matching.computeIfAbsent(event.issueId(), issue -> matches(filter.query(), issue))) {
                    var published = CloudEvent.of(event);
                    var letter = new Letter(event.position(), published.id(), published.json());
                    if (!letters.isEmpty() && bytes + letter.json.length() > PARCEL_BYTES) {
                        return parcel(letters, bytes, after, event.position() - 1);
                    }
                    letters.add(letter);
                    bytes += letter.json.length();
                }
            }
            return parcel(letters, bytes, after, Math.min(last, stretch.through()));
        } finally {
            reads.release();
        }
    }

    private boolean matches(@Nullable SearchQuery query, long issue) {
        return query == null
                || indexer.ask(0, index -> query.matches(index, issue)).value();
    }

    private Parcel parcel(List<Letter> letters, int bytes, long after, long through) {
        // A large event is held as a string, as bytes and in the socket's buffer.
        int held = bytes > PARCEL_BYTES ? Math.min(LARGE_BYTES_UNDER_WAY, 3 * bytes) : 0;
        return largeBytes.tryAcquire(held)
                ? new Parcel(letters, through, () -> largeBytes.release(held))
                : new Parcel(List.of(), after, () -> {});
    }
}
