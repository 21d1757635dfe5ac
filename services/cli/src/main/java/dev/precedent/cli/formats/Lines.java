package dev.precedent.cli.formats;

import dev.precedent.cli.threads.BadRecord;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines with any line end, and refuses one that no thread could be. */
public final class Lines {
    private final Reader text;
    private final char[] buffer = new char[1 << 14];
    private int at;
    private int end;
    private long number;
    private boolean afterReturn;

    public Lines(Reader text) {
        this.text = text;
    }

    public @Nullable String next() throws IOException {
        var line = new StringBuilder();
        number++;
        while (at < end || fill()) {
            char c = buffer[at++];
            boolean secondHalf = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (c != '\n' && c != '\r') {
                line.append(c);
            } else if (!secondHalf) {
                return line.toString();
            }
            if (line.length() > Input.MAX_RECORD) {
                throw new BadRecord("line " + number + " is longer than 64 MiB; the rest of the file was not read");
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    long number() {
        return number;
    }

    private boolean fill() throws IOException {
        at = 0;
        end = text.read(buffer);
        return end > 0;
    }
}
