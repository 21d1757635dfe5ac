package dev.precedent.cli.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.cli.terminal.Texts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayDeque;
import java.util.regex.Pattern;

/** Cuts a log down to what a server takes. */
public final class LongLog {
    /** Leaves a little room under the 4 MiB of a post. */
    private static final int LIMIT = 4000 << 10;

    private static final int HEAD = 256 << 10;
    private static final int MIDDLE = 1536 << 10;
    private static final int TAIL = 2048 << 10;
    private static final int LONGEST_LINE = 4 << 10;
    private static final int LINES_AFTER_TROUBLE = 60;
    private static final String GAP = "[lines left out]\n";
    private static final Pattern TROUBLE = Pattern.compile(
            "(?i)(?:error|exception|\\bfault)\\b|fatal|panic|assert|traceback|backtrace|segfault|abort|signal");

    private LongLog() {}

    /** The whole log if it fits. */
    public static String read(InputStream bytes) throws IOException {
        byte[] start = bytes.readNBytes(LIMIT);
        String text = Texts.decode(start);
        return start.length < LIMIT && size(text) < LIMIT
                ? text
                : cut(new Lines(Texts.leniently(new SequenceInputStream(new ByteArrayInputStream(start), bytes))));
    }

    /** Keeps the start, which names the environment, the end, and from between them the first passages of trouble. */
    private static String cut(Lines lines) throws IOException {
        var kept = new StringBuilder();
        var tail = new ArrayDeque<String>();
        int keptSize = 0;
        int tailSize = 0;
        int linesToKeep = 0;
        boolean inGap = false;
        for (String whole = lines.next(); whole != null; whole = lines.next()) {
            tail.addLast(whole.substring(0, Math.min(whole.length(), LONGEST_LINE)) + "\n");
            tailSize += size(tail.getLast());
            while (tailSize > TAIL) {
                String line = tail.removeFirst();
                tailSize -= size(line);
                boolean room = keptSize < HEAD + MIDDLE;
                linesToKeep = room && TROUBLE.matcher(line).find() ? LINES_AFTER_TROUBLE : Math.max(0, linesToKeep - 1);
                boolean keep = keptSize < HEAD || (room && linesToKeep > 0);
                String added = keep ? line : inGap ? "" : GAP;
                kept.append(added);
                keptSize += size(added);
                inGap = !keep;
            }
        }
        return kept + String.join("", tail);
    }

    private static int size(String text) {
        return text.getBytes(UTF_8).length;
    }
}
