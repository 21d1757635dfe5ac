package dev.precedent.cli.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.cli.formats.Formats;
import dev.precedent.cli.formats.Input;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Progress;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.threads.BadRecord;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.Times;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Finds the files in what the user named: folders, archives and compressed files. Nothing is unpacked to disk. */
final class Inputs {
    private static final int MAX_NESTING = 4;
    private static final int SIGNATURE_BYTES = 512;
    private static final Pattern NO_EXPORT = Pattern.compile("(?:^|/)(?:\\.[^/.]|__MACOSX/|attachments/|uploads/)");

    private final Shell shell;
    private final Times times;
    private final Sink sink;

    Inputs(Shell shell, Times times, Sink sink) {
        this.shell = shell;
        this.times = times;
        this.sink = sink;
    }

    private record Found(Path file, boolean named) {}

    void read(List<String> names) throws IOException {
        var files = new ArrayList<Found>();
        for (String name : names) {
            guarded(name, () -> {
                if (name.equals("-")) {
                    read(new Input("standard input", "", true, new BufferedInputStream(shell.in())), 0);
                } else {
                    files.addAll(find(Path.of(name)));
                }
            });
        }
        long bytes = files.stream()
                .mapToLong(found -> found.file().toFile().length())
                .sum();
        try (var progress = new Progress(shell, "Reading", bytes)) {
            for (Found found : files) {
                guarded(found.file().toString(), () -> read(found, progress));
            }
        }
    }

    private static List<Found> find(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(new Found(path, true));
        }
        try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> Files.isRegularFile(file)
                            && !NO_EXPORT
                                    .matcher(path.relativize(file).toString())
                                    .find())
                    .sorted()
                    .map(file -> new Found(file, false))
                    .toList();
        }
    }

    private void read(Found found, Progress progress) throws IOException {
        Path folder = Objects.requireNonNull(
                        found.file().toAbsolutePath().normalize().getParent())
                .getFileName();
        try (InputStream bytes = new BufferedInputStream(new ProxyInputStream(Files.newInputStream(found.file())) {
            @Override
            protected void afterRead(int count) {
                progress.advance(Math.max(count, 0));
            }

            // A pipe, such as <(gh issue list), fails when asked how much is left.
            @Override
            public int available() {
                return 0;
            }
        })) {
            read(new Input(found.file().toString(), Objects.toString(folder, ""), found.named(), bytes), 0);
        }
    }

    private void read(Input input, int nesting) throws IOException {
        InputStream bytes = input.bytes();
        byte[] start = input.start(SIGNATURE_BYTES);
        if (nesting > MAX_NESTING) {
            throw new BadRecord("it is packed more than " + MAX_NESTING + " times over");
        } else if (input.extension().matches("xlsx?|ods")) {
            input.notAnExport(sink, "workbooks are not read; save the sheet as CSV UTF-8");
        } else if (GzipCompressorInputStream.matches(start, start.length)) {
            read(
                    input.with(GzipCompressorInputStream.builder()
                            .setInputStream(bytes)
                            .setDecompressConcatenated(true)
                            .get()),
                    nesting + 1);
        } else if (BZip2CompressorInputStream.matches(start, start.length)) {
            read(input.with(new BZip2CompressorInputStream(bytes, true)), nesting + 1);
        } else if (ZipArchiveInputStream.matches(start, start.length)) {
            readArchive(input, new ZipArchiveInputStream(bytes, UTF_8.name(), true, true), nesting + 1);
        } else if (TarArchiveInputStream.matches(start, start.length)) {
            readArchive(input, new TarArchiveInputStream(bytes), nesting + 1);
        } else {
            Formats.read(input, times, sink);
        }
    }

    private void readArchive(Input archive, ArchiveInputStream<?> entries, int nesting) throws IOException {
        String project = archive.name()
                .replaceFirst("^.*/", "")
                .replaceFirst("(?i)([-_](issues|export))?( \\(\\d+\\))?\\.(zip|tgz|tar(\\.\\w+)?)$", "");
        for (ArchiveEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
            if (!entry.isDirectory() && !NO_EXPORT.matcher(entry.getName()).find()) {
                var input = new Input(
                        archive.name() + "/" + entry.getName(),
                        project,
                        false,
                        new BufferedInputStream(CloseShieldInputStream.wrap(entries)));
                guarded(input.name(), () -> read(input, nesting));
            }
        }
    }

    private interface Reading {
        void run() throws IOException;
    }

    /** A file that cannot be read is rejected, and the others are still imported. */
    private void guarded(String name, Reading reading) {
        try {
            reading.run();
        } catch (IOException | UncheckedIOException | BadRecord | InvalidPathException e) {
            sink.reject(name, Failure.describe(e));
        }
    }
}
