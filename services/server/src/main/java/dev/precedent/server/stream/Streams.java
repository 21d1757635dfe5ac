package dev.precedent.server.stream;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Caller;
import dev.precedent.application.feed.EventFilter;
import dev.precedent.domain.Refusal;
import dev.precedent.server.rest.Requests;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;

/** This node's streams of server-sent events. Each has a virtual thread, and waits for its own client alone. */
@Singleton
public class Streams {
    private static final int MOST = 1_000;
    private static final int MOST_PER_CREDENTIAL = 200;

    /** So all streams that have caught up read at most 500 times a second between them. */
    private static final Duration REST_PER_STREAM = Duration.ofMillis(2);

    private final Precedent precedent;
    private final Map<EventStream, String> credentials = new ConcurrentHashMap<>();

    Streams(Precedent precedent) {
        this.precedent = precedent;
    }

    /** Completes when the stream ends. */
    public synchronized CompletionStage<Void> open(
            HttpServerRequest http, Caller caller, EventFilter filter, long after) {
        var credential = caller.identity().id();
        if (Collections.frequency(credentials.values(), credential) >= MOST_PER_CREDENTIAL) {
            throw new Refusal(
                    Refusal.Kind.RATE_LIMITED,
                    null,
                    "A token may have " + MOST_PER_CREDENTIAL + " streams open on a node");
        }
        if (credentials.size() >= MOST) {
            throw Refusal.unavailable("This node has " + MOST + " streams open");
        }
        var secret = Requests.credential(http);
        var stream = new EventStream(
                precedent, http.response(), () -> precedent.access().authenticate(secret), filter, after);
        credentials.put(stream, credential);
        return CompletableFuture.runAsync(
                        () -> stream.run(caller, () -> REST_PER_STREAM.multipliedBy(credentials.size())),
                        Thread.ofVirtual().name("stream")::start)
                .whenComplete((ended, failure) -> credentials.remove(stream));
    }

    /** Otherwise a node that is stopping would wait for them as for any request. */
    void endAll(@Observes ShutdownDelayInitiatedEvent stopping) {
        credentials.keySet().forEach(EventStream::end);
    }
}
