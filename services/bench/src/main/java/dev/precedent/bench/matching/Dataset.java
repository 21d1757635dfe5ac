package dev.precedent.bench.matching;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/**
 * Reports, and the questions to ask about them with their right answers. A report's id is its place in the list.
 *
 * @param history whether questions are answered from earlier reports only
 */
record Dataset(String name, List<Entry> entries, List<Question> questions, boolean history) {
    private static final JsonMapper JSON = new JsonMapper();

    record Entry(String project, String ref, String title, String body, Instant created) {}

    /**
     * @param right empty for a report that has no precedent
     * @param across whether every right answer lies in another project
     */
    record Question(int report, Set<Integer> right, boolean across) {}

    /** A tracker's history in the thread format, oldest first. Duplicate links join issues into buckets. */
    static Dataset tracker(Path file) throws IOException {
        List<JsonNode> threads = lines(file);
        var entries = new ArrayList<Entry>();
        var ids = new HashMap<String, Integer>();
        Instant last = Instant.MIN;
        for (JsonNode thread : threads) {
            // Each issue gets a second of its own, so that "before" means "earlier in the file".
            Instant created = Instant.parse(thread.path("created").asText());
            last = Collections.max(List.of(created, last.plusSeconds(1)));
            ids.put(key(thread), entries.size());
            entries.add(entry(thread, thread.path("ref").asText(), last));
        }
        int[] parents = IntStream.range(0, entries.size()).toArray();
        for (int id = 0; id < parents.length; id++) {
            for (JsonNode target : threads.get(id).path("duplicate_of")) {
                parents[root(parents, id)] = root(parents, ids.getOrDefault(key(target), id));
            }
        }
        var buckets = new HashMap<Integer, Set<Integer>>();
        var questions = new ArrayList<Question>();
        for (int id = 0; id < parents.length; id++) {
            Set<Integer> earlier = buckets.computeIfAbsent(root(parents, id), root -> new HashSet<>());
            questions.add(question(entries, id, earlier));
            earlier.add(id);
        }
        return new Dataset(nameOf(file), entries, questions, true);
    }

    /** Faults reported in several projects and their look-alikes, all filed at one moment after the background. */
    static Dataset families(Path file, List<Entry> background) throws IOException {
        List<JsonNode> reports = lines(file);
        var entries = new ArrayList<>(background);
        Instant filed = Instant.parse("2100-01-01T00:00:00Z");
        var members = new HashMap<String, Set<Integer>>();
        for (JsonNode report : reports) {
            if (isMember(report)) {
                members.computeIfAbsent(report.path("family").asText(), family -> new HashSet<>())
                        .add(entries.size());
            }
            entries.add(entry(report, "report-" + entries.size(), filed));
        }
        var questions = new ArrayList<Question>();
        for (JsonNode report : reports) {
            int id = background.size() + questions.size();
            var right = new HashSet<Integer>();
            if (isMember(report)) {
                right.addAll(members.getOrDefault(report.path("family").asText(), Set.of()));
                right.remove(id);
            }
            questions.add(question(entries, id, right));
        }
        return new Dataset(nameOf(file), entries, questions, false);
    }

    long duplicates() {
        return questions.stream().filter(question -> !question.right.isEmpty()).count();
    }

    private static boolean isMember(JsonNode report) {
        return report.path("kind").asText().equals("member");
    }

    private static Question question(List<Entry> entries, int id, Set<Integer> right) {
        String project = entries.get(id).project();
        boolean across =
                right.stream().noneMatch(other -> entries.get(other).project().equals(project));
        return new Question(id, Set.copyOf(right), across && !right.isEmpty());
    }

    private static Entry entry(JsonNode thread, String ref, Instant created) {
        return new Entry(
                thread.path("project").asText(),
                ref,
                thread.path("title").asText(),
                thread.path("body").asText(),
                created);
    }

    private static String key(JsonNode thread) {
        return thread.path("project").asText() + "#" + thread.path("ref").asText();
    }

    private static int root(int[] parents, int id) {
        int root = id;
        while (parents[root] != root) {
            root = parents[root];
        }
        return root;
    }

    private static String nameOf(Path file) {
        return file.getFileName().toString().replaceFirst("\\.jsonl(\\.gz)?$", "");
    }

    private static List<JsonNode> lines(Path file) throws IOException {
        try (InputStream raw = Files.newInputStream(file);
                InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            return JSON.readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
        }
    }
}
