package dev.precedent.cli.failures;

import dev.precedent.cli.formats.Lines;
import dev.precedent.cli.terminal.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.regex.Pattern;

/** Cuts a log down to what a server takes. */
final class LongLog {
    /** Leaves room under a post's 4 MiB for bytes that become a three-byte replacement mark. */
    private static final int HALF = 600 << 10;

    private static final int MIDDLE = 100 << 10;
    private static final int LONGEST_LINE = 4 << 10;
    private static final int LINES_AFTER_TROUBLE = 60;
    private static final Pattern TROUBLE =
            Pattern.compile("(?i)error|exception|fatal|panic|assert|traceback|backtrace|fault|abort|signal");

    private LongLog() {}

    /** Keeps the start, which names the environment, the end, and from between them the first lines around trouble. */
    static String read(InputStream bytes) throws IOException {
        var head = new StringBuilder();
        var middle = new StringBuilder();
        var tail = new ArrayDeque<String>();
        var lines = new Lines(Texts.leniently(bytes));
        int tailSize = 0;
        int keep = 0;
        boolean cut = false;
        for (String whole = lines.next(); whole != null; whole = lines.next()) {
            String line = whole.substring(0, Math.min(whole.length(), LONGEST_LINE)) + "\n";
            if (head.length() < HALF) {
                head.append(line);
                continue;
            }
            tail.addLast(line);
            tailSize += line.length();
            while (tailSize > HALF) {
                String dropped = tail.removeFirst();
                tailSize -= dropped.length();
                keep = middle.length() < MIDDLE && TROUBLE.matcher(dropped).find() ? LINES_AFTER_TROUBLE : keep - 1;
                if (keep > 0 && middle.length() < MIDDLE) {
                    middle.append(dropped);
                } else {
                    cut = true;
                }
            }
        }
        String gap = cut ? "[lines left out]\n" : "";
        return head + gap + (middle.isEmpty() ? "" : middle + gap) + String.join("", tail);
    }
}
