package dev.precedent.application.feed;

import dev.precedent.application.Core;
import dev.precedent.application.access.Access;
import dev.precedent.application.access.Caller;
import dev.precedent.application.access.Identity;
import dev.precedent.store.access.Grant;
import dev.precedent.store.access.Role;
import dev.precedent.store.kafka.Widening;
import dev.precedent.store.log.Change;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What goes to Kafka, which can neither erase nor check who reads: the structure of public projects' events, and more
 * where an administrator says so.
 */
public final class Publications {
    private final Core core;
    private final Access access;
    private final Feed feed;

    /** Absent fields are false. */
    public record WideningInput(
            @Nullable Boolean evenIfPrivate, @Nullable Boolean withText) {}

    /** Events as they may be published, and the position to resume after. */
    public record Batch(List<CloudEvent> events, long through) {}

    public Publications(Core core, Access access, Feed feed) {
        this.core = core;
        this.access = access;
        this.feed = feed;
    }

    public Widening get(Caller caller, String project) {
        caller.require(Role.MAINTAINER, project);
        return core.database().with(Widening::byProject).getOrDefault(project, Widening.NONE);
    }

    public Widening set(Caller caller, String project, WideningInput request) {
        caller.require(Role.READER, project);
        caller.requireAdmin();
        var widening = new Widening(Boolean.TRUE.equals(request.evenIfPrivate), Boolean.TRUE.equals(request.withText));
        core.ledger().write(Change.interactive(null, transaction -> widening.store(transaction.sql(), project)));
        return widening;
    }

    public Batch next(long after, int limit) {
        long version = core.watch().mark().accessVersion();
        var widenings = core.database().with(Widening::byProject);
        var grants = widenings.entrySet().stream()
                .filter(entry -> entry.getValue().evenIfPrivate())
                .map(entry -> new Grant(entry.getKey(), Role.READER))
                .toList();
        var topic = access.as(new Identity("kafka", "kafka", false, grants));
        if (topic.mark().accessVersion() != version) {
            // The widenings may be older than the events that would be read.
            return new Batch(List.of(), after);
        }
        var stretch = feed.read(topic, null, after, limit);
        return new Batch(
                stretch.events().stream()
                        .map(event -> widenings
                                        .getOrDefault(event.issue().project(), Widening.NONE)
                                        .withText()
                                ? CloudEvent.of(event)
                                : Outline.of(CloudEvent.of(event)))
                        .toList(),
                stretch.through());
    }
}
