package dev.precedent.cli.sync;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.Times;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One project of a live tracker. */
interface Tracker {
    /** An issue as a list shows it. */
    record Listed(String id, Instant updated, JsonNode record) {
        static List<Listed> of(JsonNode records, String idField, Function<JsonNode, String> updated) {
            return records.valueStream()
                    .map(record -> new Listed(
                            Json.text(record, idField), Instant.parse(Times.EXACT.iso(updated.apply(record))), record))
                    .toList();
        }
    }

    /** A page of a list, with the tracker's own time when it answered. */
    record Page(List<Listed> issues, Optional<URI> next, Instant time) {}

    /** Whether anyone may read the project's issues without signing in. */
    boolean isPublic();

    /** The request for the issues changed at or after a time, oldest change first. */
    URI changedSince(Instant time);

    Page page(URI request);

    /** Whether the list says all there is, so that reading the issue takes no request. */
    default boolean isComplete(Listed issue) {
        return false;
    }

    /** Fetches the issue's comments and hands over the whole thread. */
    void read(Listed issue, Sink sink);

    /** Issues with a comment that was edited since a time, where such an edit may not count as a change of the issue. */
    default List<Listed> withCommentsEditedSince(Instant time) {
        return List.of();
    }
}
