package dev.precedent.bench.speed;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** Real issues from every tracker in a folder, in a fixed random order. */
record Corpus(List<Report> reports) {
    static final int PROJECTS = 10;
    /** Gitea's limit. */
    private static final int LONGEST_TITLE = 255;

    private static final Pattern WORD = Pattern.compile("(?<= )[a-z]{5,}(?= )");

    record Report(String title, String body) {
        /** A paragraph's worth of real text. */
        String asComment() {
            var text = (title + "\n" + body).strip();
            return text.substring(0, text.offsetByCodePoints(0, Math.min(300, text.codePointCount(0, text.length()))));
        }
    }

    static Corpus read(Path folder) throws IOException {
        var reports = new ArrayList<Report>();
        try (var files = Files.list(folder)) {
            for (var file : files.filter(path -> path.toString().endsWith(".jsonl.gz"))
                    .sorted()
                    .toList()) {
                try (var threads = Api.JSON
                        .readerFor(JsonNode.class)
                        .<JsonNode>readValues(new GZIPInputStream(Files.newInputStream(file)))) {
                    threads.forEachRemaining(thread -> reports.add(new Report(
                            thread.path("title").asText().strip(),
                            thread.path("body").asText())));
                }
            }
        }
        // Gitea answers 500 to NUL.
        reports.removeIf(
                r -> r.title.isEmpty() || r.title.length() > LONGEST_TITLE || (r.title + r.body).indexOf(0) >= 0);
        if (reports.isEmpty()) {
            throw new IOException(folder + " holds no *.jsonl.gz files in the thread format");
        }
        Collections.shuffle(reports, new Random(1));
        return new Corpus(reports);
    }

    static String project(int issue) {
        return "p" + issue % PROJECTS;
    }

    /** Starts over when the corpus runs out. */
    Report get(int index) {
        return reports.get(index % reports.size());
    }

    /** Reports from the far end, which a run of up to half the corpus has not stored. */
    Report unseen(int index) {
        return reports.reversed().get(index % reports.size());
    }

    /** Words in at least 30 of the first issues, so that every search fills its page. Stop words are left out. */
    List<String> keywords(int issues) {
        var counts = new TreeMap<String, Integer>();
        IntStream.range(0, issues)
                .mapToObj(this::get)
                .forEach(report -> WORD.matcher(report.title + " " + report.body)
                        .results()
                        .map(MatchResult::group)
                        .distinct()
                        .forEach(word -> counts.merge(word, 1, Integer::sum)));
        counts.values().removeIf(count -> count < 30 || count > issues / 20);
        var words = new ArrayList<>(counts.keySet());
        Collections.shuffle(words, new Random(1));
        return words;
    }
}
