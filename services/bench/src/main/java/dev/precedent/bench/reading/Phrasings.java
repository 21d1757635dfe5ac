package dev.precedent.bench.reading;

import dev.precedent.bench.reading.LabelledThread.Labels;
import dev.precedent.bench.reading.LabelledThread.Remedy;
import dev.precedent.bench.reading.LabelledThread.Written;
import dev.precedent.reader.catalog.DataFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Threads of one line each, to learn from. The head of phrasings.txt explains how they are written. */
final class Phrasings {
    private Phrasings() {}

    static List<LabelledThread> in(Path file) throws IOException {
        var threads = new ArrayList<LabelledThread>();
        for (var entry : new DataFile(file.toString(), Files.readString(file)).entries()) {
            var row = entry.section().isEmpty() ? entry.text() : entry.section().replace("…", entry.text());
            int arrow = row.lastIndexOf(" =>");
            if (arrow < 0) {
                throw entry.error("expected a thread, then => and its workarounds");
            }
            var remedies = Arrays.stream(
                            row.substring(arrow + " =>".length()).strip().split("; ", -1))
                    .filter(remedy -> !remedy.isEmpty())
                    .map(remedy -> new Remedy(
                            remedy.substring(0, remedy.lastIndexOf(' ')),
                            remedy.substring(remedy.lastIndexOf(' ') + 1)))
                    .toList();
            var labels = new Labels(List.of(), List.of(), List.of(), remedies, null);
            threads.add(new LabelledThread(
                    "line " + entry.line(),
                    "acme",
                    "Crash on start",
                    posts("Acme 2.1.0 crashes." + (row.startsWith("//") ? " " : "¶¶") + row.substring(0, arrow)),
                    labels,
                    null));
        }
        return threads;
    }

    /** The reader's table of versions and platforms, whose head explains it. */
    static List<LabelledThread> ofStacks(Path file) throws IOException {
        var threads = new ArrayList<LabelledThread>();
        for (var row : Files.readAllLines(file)) {
            if (!row.isBlank() && !row.startsWith("# ")) {
                int arrow = row.lastIndexOf(" =>");
                var facts =
                        List.of(row.substring(arrow + " =>".length()).strip().split(" "));
                var labels = new Labels(
                        signed(facts, "-~").filter(parts -> parts.size() > 1).toList(),
                        signed(facts, "+").filter(parts -> parts.size() > 1).toList(),
                        signed(facts, "-~")
                                .filter(parts -> parts.size() == 1)
                                .map(List::getFirst)
                                .toList(),
                        List.of(),
                        null);
                threads.add(new LabelledThread(
                        row, "acme", "Crash on start", posts(row.substring(0, arrow)), labels, true));
            }
        }
        return threads;
    }

    private static Stream<List<String>> signed(List<String> facts, String signs) {
        return facts.stream()
                .filter(fact -> !fact.isEmpty() && signs.indexOf(fact.charAt(0)) >= 0)
                .map(fact -> List.of(fact.substring(1).split("@")));
    }

    private static List<Written> posts(String written) {
        return Arrays.stream(("r: " + written).split(" // ", -1))
                .map(post -> post.split(": ", 2))
                .map(parts ->
                        new Written(parts[0], parts[0].equals("m") ? "maintainer" : null, parts[1].replace('¶', '\n')))
                .toList();
    }
}
