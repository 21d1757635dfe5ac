package dev.precedent.cli.formats;

import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.Times;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;

/** Chooses the reader for a file, by how it starts and by its extension. */
public final class Formats {
    private static final Pattern JSON = Pattern.compile("[\\s\\[]*+(?:\\{\\s*[\"}]|]\\s*$)");
    private static final Pattern ONE_VALUE_A_LINE = Pattern.compile("\\s*\\{[^\\n]*}\\s*\\n\\{");
    private static final Pattern SPANS_LINES = Pattern.compile("\\s*(?:\\[|\\{\\s*\\n)");
    private static final Pattern XML = Pattern.compile("(?i)\\s*<(?:\\?xml|!doctype|bugzilla|bug[ >]|html|rss)");
    private static final int HEAD_BYTES = 1 << 16;

    private Formats() {}

    public static void read(Input input, Times times, Sink sink) throws IOException {
        String head = head(input);
        String extension = input.extension();
        boolean lines = extension.equals("jsonl") || extension.equals("ndjson");
        if (!input.named()
                && !Set.of("json", "jsonl", "ndjson", "xml", "csv", "tsv", "txt", "")
                        .contains(extension)) {
            sink.skip("other file");
        } else if (head.isBlank()) {
            input.notAnExport(sink, "the file is empty; did the export fail?");
        } else if (XML.matcher(head).lookingAt() || extension.equals("xml")) {
            BugzillaXml.read(input, sink);
        } else if (lines
                ? !SPANS_LINES.matcher(head).lookingAt()
                : ONE_VALUE_A_LINE.matcher(head).lookingAt()) {
            new JsonExport(input, sink).readLines();
        } else if (lines || extension.equals("json") || JSON.matcher(head).lookingAt()) {
            new JsonExport(input, sink).readDocument();
        } else if (extension.equals("csv") || extension.equals("tsv") || JiraTable.startsIn(head)) {
            JiraCsv.read(input, times, sink);
        } else if (input.named() || extension.equals("txt")) {
            PlainThread.read(input, sink);
        } else {
            sink.skip("other file");
        }
    }

    /** The ASCII characters at the start, which are enough to tell the formats apart. */
    private static String head(Input input) throws IOException {
        var head = new StringBuilder();
        for (byte b : input.start(HEAD_BYTES)) {
            if (b > 0) {
                head.append((char) b);
            }
        }

        return head.toString();
    }
}
