package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.feed.Feed;
import dev.precedent.application.feed.Subscriptions;
import dev.precedent.server.stream.Streams;
import io.smallrye.common.annotation.Blocking;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(Requests.API + "/events/stream")
@Tag(name = "Events")
class StreamResource {
    private final Subscriptions subscriptions;
    private final Streams streams;
    private final Requests requests;

    StreamResource(Precedent precedent, Streams streams, Requests requests) {
        subscriptions = precedent.subscriptions();
        this.streams = streams;
        this.requests = requests;
    }

    @GET
    @Blocking
    @Operation(summary = "Follow the log as server-sent events, from now, from after or from Last-Event-ID")
    @APIResponse(
            responseCode = "200",
            description = "A CloudEvent in each message",
            content = @Content(mediaType = MediaType.SERVER_SENT_EVENTS))
    public CompletionStage<Void> streamEvents(
            @Context HttpServerRequest http,
            @RestQuery @Nullable String project,
            @RestQuery("type") List<String> types,
            @RestQuery @Nullable String q,
            @RestQuery @Nullable String after,
            @RestHeader("Last-Event-ID") @Nullable String lastEventId) {
        var caller = requests.caller(http);
        var filter = subscriptions.filter(
                caller,
                project,
                types.stream().flatMap(list -> Stream.of(list.split(",", -1))).toList(),
                q);
        // A client that reconnects repeats its first URL, so the header wins.
        var cursor = lastEventId == null || lastEventId.isEmpty()
                ? Objects.requireNonNullElse(after, Feed.NOW)
                : lastEventId;
        return streams.open(http, caller, filter, Feed.positionOf(caller, cursor));
    }
}
