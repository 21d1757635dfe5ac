package dev.precedent.cli.formats;

import dev.precedent.cli.markup.JiraWiki;
import dev.precedent.cli.threads.BadRecord;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.Post;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.Status;
import dev.precedent.cli.threads.Times;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Jira's CSV export, also after a spreadsheet has saved it again. */
final class JiraCsv {
    private static final List<String> DATE_COLUMNS = List.of("created", "updated", "resolved", "duedate", "lastviewed");

    private static final int MAX_BROKEN_ROWS = 100;

    private final Input input;
    private final Path copy;
    private final JiraTable.Start start;

    private JiraCsv(Input input, Path copy, JiraTable.Start start) {
        this.input = input;
        this.copy = copy;
        this.start = start;
    }

    private interface RowReader {
        void read(JiraTable table, CSVRecord row, String place);
    }

    /** Reads the rows twice, from a copy: any one date may be what shows whether days or months come first. */
    static void read(Input input, Times given, Sink sink) throws IOException {
        Path copy = Files.createTempFile("precedent-", ".csv");
        try {
            try (Writer out = Files.newBufferedWriter(copy)) {
                var lines = new Lines(input.text());
                for (String line = lines.next(); line != null; line = lines.next()) {
                    out.append(line).append('\n');
                }
            }
            Optional<JiraTable.Start> start;
            try (Stream<String> lines = Files.lines(copy)) {
                start = JiraTable.find(lines);
            }
            if (start.isEmpty()) {
                input.notAnExport(
                        sink,
                        "no header row with the columns \"Issue key\" and \"Summary\"; export from Jira with English column names");
                return;
            }
            var csv = new JiraCsv(input, copy, start.get());
            Times times = given.order() == Times.Order.UNKNOWN ? new Times(given.zone(), csv.dateOrder()) : given;
            csv.rows(
                    (table, row, place) -> sink.attempt(place, () -> readRow(table, row, place, times, sink)),
                    sink::reject);
        } finally {
            Files.delete(copy);
        }
    }

    private Times.Order dateOrder() throws IOException {
        var shown = EnumSet.noneOf(Times.Order.class);
        rows(
                (table, row, place) ->
                        DATE_COLUMNS.forEach(column -> shown.add(Times.orderShownBy(table.one(row, column)))),
                (place, reason) -> {});
        shown.remove(Times.Order.UNKNOWN);
        if (shown.size() > 1) {
            throw new BadRecord("some dates have the day first and others the month; export the file again");
        }
        return shown.stream().findFirst().orElse(Times.Order.UNKNOWN);
    }

    /** After a row with a stray quote, reading starts again on the next line. */
    private void rows(RowReader reader, BiConsumer<String, String> broken) throws IOException {
        JiraTable table = null;
        long linesDone = start.linesAbove();
        for (int breaks = 0; breaks < MAX_BROKEN_ROWS; breaks++) {
            long skipped = linesDone;
            try (CSVParser parser = openBelow(skipped)) {
                for (CSVRecord row : parser) {
                    if (table == null) {
                        table = new JiraTable(row.toList());
                    } else {
                        reader.read(table, row, input.line(linesDone + 1));
                    }
                    linesDone = skipped + parser.getCurrentLineNumber();
                }
                return;
            } catch (UncheckedIOException e) {
                broken.accept(input.line(++linesDone), "a quote in this row is misplaced or never closed");
                if (table == null) {
                    break;
                }
            }
        }
        broken.accept(input.line(linesDone + 1), "the file is too broken to read on from here");
    }

    private CSVParser openBelow(long lines) throws IOException {
        BufferedReader text = Files.newBufferedReader(copy);
        for (long skipped = 0; skipped < lines; skipped++) {
            text.readLine();
        }
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(start.separator())
                .setIgnoreSurroundingSpaces(true)
                .get()
                .parse(text);
    }

    private static void readRow(JiraTable table, CSVRecord row, String place, Times times, Sink sink) {
        String key = table.one(row, "key");
        String summary = table.one(row, "summary");
        long filled = row.stream().filter(cell -> !cell.isBlank()).count();
        boolean footer = filled == 1 && row.stream().anyMatch(cell -> cell.matches("(?is)generated at .*|total\\b.*"));
        boolean repeatedHeader = summary.equalsIgnoreCase("summary") && !JiraIssue.isKey(key);
        if (filled == 0 || footer || repeatedHeader) {
            return;
        }
        if (row.stream().skip(table.width()).anyMatch(cell -> !cell.isBlank())) {
            throw new BadRecord("the row has " + row.size() + " cells and the header " + table.width()
                    + "; a cell that holds the separator needs quotes");
        }
        IssueThread thread = JiraIssue.start(key).title(summary);
        String reporter = table.one(row, "reporter");
        thread.author(reporter.isEmpty() ? table.one(row, "creator") : reporter)
                .times(times.iso(table.one(row, "created")), times.iso(table.one(row, "updated")))
                .confidential(!table.one(row, "securitylevel").matches("(?i)|none"));
        if (table.has("description") || table.has("environment")) {
            thread.body(JiraIssue.body(
                    JiraWiki.toMarkdown(table.one(row, "description")),
                    JiraWiki.toMarkdown(table.one(row, "environment"))));
        }
        if (table.has("labels")) {
            thread.list(
                    "labels",
                    table.values(row, "labels").stream()
                            .flatMap(cell -> Arrays.stream(cell.split("\\s+", -1)))
                            .toList());
        }
        if (table.has("assignee")) {
            thread.list("assignees", List.of(table.one(row, "assignee").replaceFirst("(?i)^unassigned$", "")));
        }
        if (table.has("status") || table.has("resolution")) {
            Status status = Status.of(
                    table.one(row, "status"),
                    table.one(row, "resolution"),
                    table.one(row, "statuscategory").equalsIgnoreCase("done"));
            thread.status(status, status.isOpen() ? "" : times.iso(table.one(row, "resolved")));
            JiraIssue.link(
                    thread,
                    status,
                    table.values(row, "outwardissuelinkduplicate"),
                    table.values(row, "inwardissuelinkduplicate"));
        }
        thread.affects(table.values(row, "affectsversion")).fixedIn(table.values(row, "fixversion"));
        table.all(row, "comment").forEach(cell -> thread.add(comment(cell, times)));
        sink.thread(place, thread);
    }

    /** A comment's cell is date;author;text, and the text may hold semicolons of its own. */
    private static Post comment(String cell, Times times) {
        String[] parts = cell.split(";", 3);
        if (parts.length < 3
                || !parts[0].strip()
                        .matches("(?=.*\\d:\\d\\d)[\\p{L}\\d]{1,9}[-/. ]+[\\p{L}\\d]{1,9}[-/., ]+\\d.{0,30}")) {
            return Post.comment("").body(JiraWiki.toMarkdown(cell));
        }
        return Post.comment("").times(times.iso(parts[0]), "").author(parts[1]).body(JiraWiki.toMarkdown(parts[2]));
    }
}
