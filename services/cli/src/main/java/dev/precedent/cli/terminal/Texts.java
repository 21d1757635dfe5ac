package dev.precedent.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads a log or a report from a file or standard input. Logs hold stray bytes, so those are replaced, not refused. */
public final class Texts {
    /** The most that a post may hold. */
    private static final int MAX_BYTES = 4 << 20;

    private Texts() {}

    /** Opens a file, or standard input for "-". */
    public static InputStream open(Shell shell, String file) {
        try {
            return file.equals("-") ? shell.in() : new FileInputStream(file);
        } catch (IOException e) {
            throw Failure.usage("cannot read " + Failure.describe(e));
        }
    }

    public static String read(Shell shell, String file) {
        String name = file.equals("-") ? "standard input" : file;
        try (InputStream in = open(shell, file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new Failure(
                        Exit.REFUSED,
                        name + " is larger than 4 MiB. Pass the part that matters, for example with `tail -n 2000`.");
            }
            return decode(bytes);
        } catch (IOException e) {
            throw Failure.usage("cannot read " + name + ": " + Failure.describe(e));
        }
    }

    public static String decode(byte[] bytes) throws IOException {
        var text = new StringWriter();
        leniently(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString();
    }

    /** UTF-8, unless a byte-order mark says otherwise. */
    public static Reader leniently(InputStream bytes) throws IOException {
        BOMInputStream marked = marked(bytes);
        return new InputStreamReader(marked, charset(marked, UTF_8));
    }

    /** Like {@link #leniently}, for files in which a byte that is no text is an error. */
    public static BufferedReader strictly(InputStream bytes, Charset declared) throws IOException {
        BOMInputStream marked = marked(bytes);
        return new BufferedReader(
                new InputStreamReader(marked, charset(marked, declared).newDecoder()));
    }

    /** What was piped in; empty if standard input is a terminal, where waiting would look like a hang. */
    public static String piped(Shell shell) {
        return shell.isTerminal(0) ? "" : read(shell, "-");
    }

    public static boolean isFile(String word) {
        var file = new File(word);
        return word.equals("-") || (file.exists() && !file.isDirectory());
    }

    private static BOMInputStream marked(InputStream bytes) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }

    private static Charset charset(BOMInputStream marked, Charset otherwise) throws IOException {
        return marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : otherwise;
    }
}
