package dev.precedent.cli.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.cli.terminal.Texts;
import dev.precedent.cli.threads.Sink;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/**
 * One file to read, which may lie in an archive.
 *
 * @param name as messages show it
 * @param project the name to make a project key from when the file names no project
 * @param named true if the user named this file, false if it was found in a folder or an archive
 */
public record Input(String name, String project, boolean named, InputStream bytes) {
    /** The most that one thread may take, which is also the most that a server takes at once. */
    public static final int MAX_RECORD = 64 << 20;

    /** The text, which is UTF-8 unless a byte-order mark says UTF-16. Other bytes are an error. */
    public BufferedReader text() throws IOException {
        return Texts.strictly(bytes, UTF_8);
    }

    /** The same file, unpacked. */
    public Input with(InputStream unpacked) {
        return new Input(name, project, named, new BufferedInputStream(unpacked));
    }

    /** The first bytes, which stay to be read. */
    public byte[] start(int length) throws IOException {
        bytes.mark(length);
        byte[] start = bytes.readNBytes(length);
        bytes.reset();
        return start;
    }

    public String extension() {
        String file = name.substring(name.lastIndexOf('/') + 1)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("\\.(gz|bz2)$", "");
        return file.contains(".") ? file.substring(file.lastIndexOf('.') + 1) : "";
    }

    public String line(long number) {
        return name + ":" + number;
    }

    /** Deals with a file that holds no issues: an error if the user named it, and normal inside a folder. */
    public void notAnExport(Sink sink, String reason) {
        if (named) {
            sink.reject(name, reason);
        } else {
            sink.skip("other file");
        }
    }
}
