package dev.precedent.bench.reading;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.bench.reading.LabelledThread.Labels;
import dev.precedent.bench.reading.LabelledThread.Remedy;
import dev.precedent.bench.reading.LabelledThread.Written;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The labels of a real report, whose text stays in its tracker's history.
 *
 * @param facts null if it is labelled only as a fault or not
 */
record TrackerLabel(
        String tracker,
        String ref,
        String project,
        boolean fault,
        @Nullable Facts facts) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Facts NONE = new Facts(List.of(), List.of(), List.of(), List.of());

    record Facts(
            List<List<String>> affected,
            List<List<String>> unaffected,
            List<String> platforms,
            List<Place> workarounds) {}

    /** Where a workaround stands in the report's body. */
    record Place(int start, int end, String state) {}

    static List<TrackerLabel> in(Path file) throws IOException {
        try (var lines = JSON.readerFor(TrackerLabel.class).<TrackerLabel>readValues(file.toFile())) {
            return lines.readAll();
        }
    }

    /** The issues of a tracker, by their references. */
    static Map<String, JsonNode> history(Path folder, String tracker) throws IOException {
        var issues = new HashMap<String, JsonNode>();
        try (var lines = JSON.readerFor(JsonNode.class)
                .<JsonNode>readValues(
                        new GZIPInputStream(Files.newInputStream(folder.resolve(tracker + ".jsonl.gz"))))) {
            lines.forEachRemaining(issue -> issues.put(issue.path("ref").asText(), issue));
        }
        return issues;
    }

    LabelledThread on(Map<String, JsonNode> history) throws IOException {
        var issue = history.get(ref);
        if (issue == null) {
            throw new IOException("The history of " + tracker + " lacks the issue " + ref);
        }
        var body = issue.path("body").asText("");
        var known = facts == null ? NONE : facts;
        var remedies = known.workarounds().stream()
                .map(place -> new Remedy(body.substring(place.start(), place.end()), place.state()))
                .toList();
        return new LabelledThread(
                tracker + " " + ref,
                project,
                issue.path("title").asText(""),
                List.of(new Written("reporter", null, body)),
                new Labels(known.affected(), known.unaffected(), known.platforms(), remedies, null),
                fault);
    }
}
