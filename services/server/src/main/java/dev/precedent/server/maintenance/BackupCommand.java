package dev.precedent.server.maintenance;

import dev.precedent.store.backup.Backup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code precedent backup}. */
@Command(name = "backup", description = "Write a consistent, checksummed archive of the database. The service may run.")
public final class BackupCommand implements Callable<Integer> {
    private static final DateTimeFormatter NAME =
            DateTimeFormatter.ofPattern("'precedent-'yyyyMMdd'T'HHmmss'Z.zip'").withZone(ZoneOffset.UTC);

    @Mixin
    Target target = new Target();

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A new file, or a folder to make precedent-TIME.zip in. Default: the current folder.")
    Path destination = Path.of("");

    @Override
    public Integer call() throws IOException {
        var file = (Files.isDirectory(destination) ? destination.resolve(NAME.format(Instant.now())) : destination)
                .toAbsolutePath();
        if (Files.exists(file)) {
            throw new IOException(file + " exists already.");
        }
        if (!Files.isWritable(Objects.requireNonNull(file.getParent()))) {
            throw new IOException(file.getParent() + " is not a folder that you can write to.");
        }
        var manifest = target.existing(database -> Backup.write(database, file));
        System.err.println("Backed up " + manifest.position() + " events.");
        System.out.println(file);
        return 0;
    }
}
