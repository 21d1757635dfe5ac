package dev.precedent.cli.formats;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;

/** The header of a Jira CSV export. Jira repeats a column for each value of a field, so cells are found by position. */
final class JiraTable {
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "issuekey", "key",
            "affectsversions", "affectsversion",
            "fixversions", "fixversion",
            "comments", "comment",
            "label", "labels",
            "resolutiondate", "resolved");
    private static final int LINES_ABOVE_HEADER = 30;

    private final Map<String, List<Integer>> columns = new HashMap<>();
    private final int width;

    JiraTable(List<String> header) {
        width = header.size();
        for (int at = 0; at < width; at++) {
            String name = Normalizer.normalize(header.get(at), Normalizer.Form.NFKC)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^a-z]", "");
            columns.computeIfAbsent(OTHER_NAMES.getOrDefault(name, name), unused -> new ArrayList<>())
                    .add(at);
        }
    }

    /** Where the table starts in a file, below any title rows, and what separates its cells. */
    record Start(int linesAbove, char separator) {}

    static boolean startsIn(String head) {
        return find(head.lines()).isPresent();
    }

    static Optional<Start> find(Stream<String> lines) {
        List<String> top = lines.limit(LINES_ABOVE_HEADER).toList();
        for (int at = 0; at < top.size(); at++) {
            for (char separator : new char[] {',', ';', '\t', '|'}) {
                var table = new JiraTable(List.of(top.get(at).split(Pattern.quote(String.valueOf(separator)), -1)));
                if (table.has("key") && table.has("summary")) {
                    return Optional.of(new Start(at, separator));
                }
            }
        }
        return Optional.empty();
    }

    int width() {
        return width;
    }

    boolean has(String column) {
        return columns.containsKey(column);
    }

    /** The filled cells under a column name, which is given in lower case with letters only. */
    List<String> all(CSVRecord row, String column) {
        return columns.getOrDefault(column, List.of()).stream()
                .filter(at -> at < row.size())
                .map(row::get)
                .filter(cell -> !cell.isBlank())
                .toList();
    }

    String one(CSVRecord row, String column) {
        return all(row, column).stream().findFirst().orElse("").strip();
    }

    /** The values of a field, whether each has its own cell or they share one. */
    List<String> values(CSVRecord row, String column) {
        return all(row, column).stream()
                .flatMap(cell -> Arrays.stream(cell.split(",", -1)))
                .map(String::strip)
                .toList();
    }
}
