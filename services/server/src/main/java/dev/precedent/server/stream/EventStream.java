package dev.precedent.server.stream;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Caller;
import dev.precedent.application.feed.EventFilter;
import dev.precedent.application.feed.Feed;
import dev.precedent.application.feed.Subscriptions;
import dev.precedent.application.input.ApiJson;
import dev.precedent.server.rest.Problems;
import dev.precedent.store.log.LogWatch;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** One subscriber's stream. It reads on only when the last events are written, so a slow client builds up nothing. */
final class EventStream {
    private static final Duration GLANCE = Duration.ofMillis(50);
    private static final Duration HEARTBEAT = Duration.ofSeconds(15);
    private static final Duration STALLED = Duration.ofSeconds(30);
    private static final int CHUNK_BYTES = 64 << 10;

    private final Subscriptions subscriptions;
    private final LogWatch watch;
    private final HttpServerResponse response;
    private final Supplier<Caller> rights;
    private final EventFilter filter;
    private long position;
    private long writtenAt;
    private volatile boolean open = true;

    EventStream(
            Precedent precedent, HttpServerResponse response, Supplier<Caller> rights, EventFilter filter, long after) {
        subscriptions = precedent.subscriptions();
        watch = precedent.core().watch();
        this.response = response;
        this.rights = rights;
        this.filter = filter;
        position = after;
    }

    void end() {
        open = false;
    }

    /** After each read it rests, so that under load events gather and it does not query for each. */
    void run(Caller first, Supplier<Duration> rest) {
        try {
            response.setChunked(true)
                    .putHeader("Content-Type", "text/event-stream")
                    .putHeader("Cache-Control", "no-store")
                    .putHeader("X-Accel-Buffering", "no");
            write("retry: 1000\n" + bookmark(first));
            follow(first, rest);
        } catch (ExecutionException | TimeoutException gone) {
            response.reset();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void follow(Caller first, Supplier<Duration> rest)
            throws ExecutionException, TimeoutException, InterruptedException {
        try {
            for (var caller = first; awaitNews(caller); ) {
                // As a cursor, so that a log that was replaced meanwhile is noticed.
                var cursor =
                        Feed.cursor(caller, Math.min(position, caller.mark().position()));
                caller = rights.get();
                Feed.positionOf(caller, cursor);
                boolean more;
                do {
                    more = sendNext(caller);
                } while (more && open && !rightsChanged(caller));
                Thread.sleep(rest.get());
            }
        } catch (RuntimeException failure) {
            write("event: problem\ndata: " + ApiJson.MAPPER.valueToTree(Problems.describe(failure)) + "\n\n");
        }
    }

    /** False once the stream is over. */
    private boolean awaitNews(Caller caller) throws InterruptedException {
        do {
            Thread.sleep(GLANCE);
        } while (open && !response.closed() && watch.head() <= position && !rightsChanged(caller) && !heartbeatDue());
        return open && !response.closed();
    }

    /** Whether more is waiting. */
    private boolean sendNext(Caller caller) throws ExecutionException, TimeoutException, InterruptedException {
        long before = position;
        try (var parcel = subscriptions.next(caller, filter, position)) {
            position = parcel.through();
            if (!parcel.letters().isEmpty()) {
                write(parcel.letters().stream()
                        .map(letter ->
                                "id: " + Feed.cursor(caller, letter.position()) + "\ndata: " + letter.json() + "\n\n")
                        .collect(Collectors.joining()));
            } else if (heartbeatDue()) {
                write(bookmark(caller));
            }
        }
        return before < position && position < caller.mark().position();
    }

    /** An id without data is no event, but a client resumes from it. */
    private String bookmark(Caller caller) {
        return "id: " + Feed.cursor(caller, position) + "\n\n";
    }

    private boolean rightsChanged(Caller caller) {
        return watch.mark().accessVersion() != caller.mark().accessVersion();
    }

    private boolean heartbeatDue() {
        return System.nanoTime() - writtenAt >= HEARTBEAT.toNanos();
    }

    private void write(String text) throws ExecutionException, TimeoutException, InterruptedException {
        var bytes = Buffer.buffer(text);
        for (int from = 0; from < bytes.length(); from += CHUNK_BYTES) {
            response.write(bytes.slice(from, Math.min(bytes.length(), from + CHUNK_BYTES)))
                    .toCompletionStage()
                    .toCompletableFuture()
                    .get(STALLED.toSeconds(), TimeUnit.SECONDS);
        }
        writtenAt = System.nanoTime();
    }
}
