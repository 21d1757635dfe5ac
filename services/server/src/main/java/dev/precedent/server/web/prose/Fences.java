package dev.precedent.server.web.prose;

import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Layout;
import java.util.BitSet;
import java.util.regex.Pattern;

/** Puts code fences where authors left them out. Markdown would turn a bare log into headings, rules and emphasis. */
final class Fences {
    private static final String OURS = "~".repeat(200) + "\n";
    private static final Pattern FENCE = Pattern.compile("[ \\t]*+(?:>[ \\t]*+)*+(`{3,}+(?=[^`]*+$)|~{3,}+)(.*)");

    private static final Pattern BREAK = Pattern.compile("\\n[ \\t]*+\\n|```|~~~|:\\n");

    private Fences() {}

    static String around(String text) {
        return OURS + text.stripTrailing() + "\n" + OURS;
    }

    /** Fences the lines that the reader takes for a program's output. */
    static String aroundOutput(String text) {
        var output = printed(text);
        var fenced = new StringBuilder();
        var log = new StringBuilder();
        var open = "";
        int start = 0;
        for (var line : text.split("\n", -1)) {
            var after = after(open, line);
            boolean bare = open.isEmpty() && after.isEmpty();
            boolean printed = !output.get(start, start + line.length()).isEmpty();
            if (bare && (printed || (line.isBlank() && !log.isEmpty()))) {
                log.append(line).append('\n');
            } else {
                flush(log, fenced).append(line).append('\n');
            }
            open = after;
            start += line.length() + 1;
        }
        return flush(log, fenced).toString();
    }

    /** The line that opened the fence in which an offset lies; empty outside any. */
    static String openAt(String text, int offset) {
        var open = text.substring(0, offset).lines().reduce("", Fences::after);
        return open.isEmpty() ? "" : open + "\n";
    }

    /** A line amid output is output too, however much it reads like a sentence. */
    private static BitSet printed(String text) {
        var output = new BitSet();
        for (var block : Layout.of(text).blocks()) {
            if (block.kind() == Block.Kind.OUTPUT) {
                boolean amid = !output.isEmpty()
                        && !BREAK.matcher(text)
                                .region(output.length(), block.start())
                                .find();
                output.set(amid ? output.length() : block.start(), block.end());
            }
        }
        return output;
    }

    private static StringBuilder flush(StringBuilder log, StringBuilder fenced) {
        if (!log.isEmpty()) {
            fenced.append('\n').append(around(log.toString()));
            log.setLength(0);
        }
        return fenced;
    }

    private static String after(String open, String line) {
        if (!line.contains("```") && !line.contains("~~~")) {
            return open;
        }
        var fence = FENCE.matcher(line);
        if (!fence.matches()) {
            return open;
        }
        if (open.isEmpty()) {
            return fence.group(1);
        }
        return fence.group(1).startsWith(open) && fence.group(2).isBlank() ? "" : open;
    }
}
