package dev.precedent.application.feed;

import dev.precedent.application.Core;
import dev.precedent.application.access.Caller;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.Listing;
import dev.precedent.application.issue.IssueCache;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.store.access.Role;
import dev.precedent.store.log.EventLog;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The log as a caller may see it. Every way of publishing events reads them here. */
public final class Feed {
    /** Starts after the last event so far. */
    public static final String NOW = "now";

    private final EventLog log;
    private final IssueCache cache;

    /** Events, and the position to resume after. */
    public record Stretch(List<Recorded> events, long through) {}

    public Feed(Core core) {
        log = core.log();
        cache = core.cache();
    }

    public Listing<CloudEvent> list(Caller caller, @Nullable String project, @Nullable String after, int limit) {
        return listing(caller, read(caller, project, positionOf(caller, after), limit));
    }

    public Listing<CloudEvent> listIssue(Caller caller, IssueKey key, @Nullable String after, int limit) {
        return listing(caller, readIssue(caller, key, after, limit));
    }

    public Stretch readIssue(Caller caller, IssueKey key, @Nullable String after, int limit) {
        caller.require(Role.READER, key.project());
        long id = cache.idOf(key);
        return visible(
                caller,
                positionOf(caller, after),
                from -> log.readIssue(id, from, caller.mark().position(), limit));
    }

    /** Up to where the log stood when the caller was authenticated, so rights are never older than the events. */
    public Stretch read(Caller caller, @Nullable String project, long after, int limit) {
        long last = caller.mark().position();
        if (project == null && caller.identity().admin()) {
            var page = log.read(after, last, limit);
            return new Stretch(page.events(), page.through());
        }
        var projects = project == null
                ? caller.readable()
                : Set.of(caller.require(Role.READER, project).key());
        return visible(caller, after, from -> log.readProjects(projects, from, last, limit));
    }

    public static String cursor(Caller caller, long position) {
        return caller.mark().epoch() + "." + position;
    }

    /** Takes a cursor, a bare position or {@link #NOW}. */
    public static long positionOf(Caller caller, @Nullable String cursor) {
        if (cursor == null || cursor.isEmpty()) {
            return 0;
        }
        if (cursor.equals(NOW)) {
            return caller.mark().position();
        }
        int dot = cursor.indexOf('.');
        long position = Input.number("after", cursor.substring(dot + 1), 0, Long.MAX_VALUE);
        if (dot >= 0
                && (!cursor.substring(0, dot).equals(caller.mark().epoch())
                        || position > caller.mark().position())) {
            throw new Refusal(
                    Refusal.Kind.CURSOR_GONE,
                    "after",
                    "belongs to another history of the log, such as before a restore; read again from the start");
        }
        return position;
    }

    /** Empty only at the end of the log, so a client may take an empty page for "caught up". */
    private static Stretch visible(Caller caller, long after, Function<Long, EventLog.Page> pages) {
        var page = pages.apply(after);
        while (true) {
            var shown = page.events().stream()
                    .filter(event -> visible(caller, event.event()))
                    .toList();
            if (!shown.isEmpty() || page.events().isEmpty()) {
                return new Stretch(shown, page.through());
            }
            page = pages.apply(page.through());
        }
    }

    private static boolean visible(Caller caller, Event event) {
        return switch (event) {
            case Event.IssueLinked linked -> caller.maySee(linked.link());
            case Event.IssueUnlinked unlinked -> caller.maySee(unlinked.link());
            case Event.FactStated stated -> stated.source() != null || caller.maySee(stated.claim());
            default -> true;
        };
    }

    private static Listing<CloudEvent> listing(Caller caller, Stretch stretch) {
        return new Listing<>(stretch.events.stream().map(CloudEvent::of).toList(), cursor(caller, stretch.through));
    }
}
