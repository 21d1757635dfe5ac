package dev.precedent.cli.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.cli.threads.Sink;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Locale;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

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
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : UTF_8;
        return new BufferedReader(new InputStreamReader(marked, charset.newDecoder()));
    }

    /** The same file, unpacked. */
    public Input with(InputStream unpacked) {
        return new Input(name, project, named, new BufferedInputStream(unpacked));
    }

    public String extension() {
        String file = name.substring(name.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT).replaceFirst("\\.(gz|bz2)$", "");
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
