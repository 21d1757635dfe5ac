package dev.precedent.cli.formats;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.threads.Sink;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Streams the records out of a JSON file, however they are wrapped, and gives each to the reader for its shape. */
final class JsonExport {
    private static final Set<String> RECORD_LISTS = Set.of("issues", "bugs", "items");
    private static final String KINDS =
            "GitHub, GitLab, Jira, Bugzilla or Bitbucket issue, nor a thread with a project and a ref";

    private final Input input;
    private final Sink sink;
    /** Whether records that look like nothing are faults: they are, beside real ones or in a file that the user named. */
    private boolean isExport;

    private final List<String> strangers = new ArrayList<>();
    private long records;

    JsonExport(Input input, Sink sink) {
        this.input = input;
        this.sink = sink;
        this.isExport = input.named();
    }

    void readLines() throws IOException {
        var lines = new Lines(input.text());
        for (String line = lines.next(); line != null; line = lines.next()) {
            String place = input.line(lines.number());
            try (JsonParser parser = Json.parser(new StringReader(line))) {
                while (parser.nextToken() != null) {
                    value(parser, place);
                }
            } catch (JsonProcessingException e) {
                sink.reject(place, syntaxError(e));
            }
        }
        finish();
    }

    void readDocument() throws IOException {
        try (JsonParser parser = Json.parser(input.text())) {
            try {
                while (parser.nextToken() != null) {
                    value(parser, null);
                }
            } catch (JsonProcessingException e) {
                sink.reject(
                        input.line(parser.currentLocation().getLineNr()),
                        syntaxError(e) + "; the rest of the file was not read");
                return;
            }
        }
        finish();
    }

    private static String syntaxError(JsonProcessingException e) {
        return "not valid JSON: "
                + e.getOriginalMessage()
                        .replaceFirst(
                                "(?s) ?\\((?:start marker|for \\w+ starting|not recognized as one).*|: enable `.*", "");
    }

    private void value(JsonParser parser, @Nullable String line) throws IOException {
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                value(parser, line);
            }
            return;
        }
        String place = place(parser, line);
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            record(Json.read(parser), place);
            return;
        }
        ObjectNode object = Json.object();
        boolean wrapper = false;
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String name = parser.currentName();
            if (parser.nextToken() == JsonToken.START_ARRAY) {
                wrapper |= list(parser, name, object, line);
            } else {
                object.set(name, Json.read(parser));
            }
        }
        if (!wrapper) {
            record(object, place);
        }
    }

    /** Streams a list of records and returns true, or keeps a list that is just a field of its object. */
    private boolean list(JsonParser parser, String name, ObjectNode object, @Nullable String line) throws IOException {
        ArrayNode kept = object.putArray(name);
        boolean streamed = RECORD_LISTS.contains(name);
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            String place = place(parser, line);
            JsonNode element = Json.read(parser);
            if (RECORD_LISTS.contains(name) || Bitbucket.isPart(element)) {
                streamed = true;
                record(element, place);
            } else {
                kept.add(element);
            }
        }
        return streamed;
    }

    private String place(JsonParser parser, @Nullable String line) {
        if (line != null) {
            return line;
        }
        int number = parser.currentTokenLocation().getLineNr();
        return input.line(number) + (number == 1 && records > 0 ? " (record " + (records + 1) + ")" : "");
    }

    private void record(JsonNode record, String place) {
        records++;
        sink.attempt(place, () -> {
            if (!readAtAnyDepth(record, place)) {
                stranger(record, place);
            }
        });
    }

    /** Backup scripts and GraphQL wrap records in objects of their own, often as an issue beside its comments. */
    private boolean readAtAnyDepth(JsonNode value, String place) {
        if (value.isObject() && read(value, place)) {
            return true;
        }
        if (value.path("issue") instanceof ObjectNode issue && value instanceof ObjectNode wrapper) {
            return read(issue.setAll(wrapper.deepCopy().retain("comments", "notes", "discussions")), place);
        }
        boolean found = false;
        for (JsonNode inner : value) {
            found |= readAtAnyDepth(inner, place);
        }
        return found;
    }

    private boolean read(JsonNode record, String place) {
        boolean known = ThreadFormat.read(record, place, sink)
                || JiraJson.read(record, place, sink)
                || BugzillaJson.read(record, place, sink)
                || Bitbucket.read(record, place, input, sink)
                || GitLab.read(record, place, input.project(), sink)
                || GitHub.read(record, place, input.project(), sink);
        isExport |= known;
        return known;
    }

    private void stranger(JsonNode record, String place) {
        JsonNode error = Json.first(record, "message", "errorMessages", "error");
        if (input.named() && !error.isMissingNode()) {
            sink.reject(place, "this is an error that the tracker answered, not an export: " + Json.write(error));
        } else {
            strangers.add(place);
        }
    }

    private void finish() {
        if (isExport) {
            strangers.forEach(place -> sink.reject(place, "this is no " + KINDS));
        } else if (!strangers.isEmpty()) {
            sink.skip("other file");
        }
    }
}
