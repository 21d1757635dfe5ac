package dev.precedent.reader.catalog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A commented text file of entries under {@code [section]} headings. */
public record DataFile(String name, String text) {
    /** One line that is neither blank, a comment nor a heading. */
    public record Entry(String file, int line, String section, String text) {
        /** The section as an enum constant is spelt: {@code JOB_SHAPE} for {@code [job-shape]}. */
        public String constant() {
            return section.toUpperCase(Locale.ROOT).replace('-', '_');
        }

        public IllegalArgumentException error(String problem) {
            return new IllegalArgumentException(file + ", line " + line + ": " + problem);
        }
    }

    /** A file that ships beside {@code owner}. */
    public static DataFile bundled(Class<?> owner, String name) {
        try (var in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new DataFile(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A site's file; empty if the site has none. */
    static DataFile optional(Path file) {
        try {
            return new DataFile(file.toString(), Files.exists(file) ? Files.readString(file) : "");
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + file + " as UTF-8 text", e);
        }
    }

    /** The items of a comma-separated list. */
    public static List<String> items(String list) {
        return Arrays.stream(list.split(",", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    public List<Entry> entries() {
        var entries = new ArrayList<Entry>();
        var section = "";
        int number = 0;
        for (var raw : text.replace("\uFEFF", "").lines().toList()) {
            number++;
            int comment = raw.startsWith("#") ? 0 : raw.indexOf(" # ");
            var line = (comment < 0 ? raw : raw.substring(0, comment)).strip();
            if (line.startsWith("[") && line.endsWith("]")) {
                section = line.substring(1, line.length() - 1).strip();
            } else if (!line.isEmpty()) {
                entries.add(new Entry(name, number, section, line));
            }
        }
        return entries;
    }
}
