package dev.precedent.server.maintenance;

import dev.precedent.store.backup.Archive;
import dev.precedent.store.backup.Restore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code precedent restore}. */
@Command(name = "restore", description = "Load an archive into a new data folder, or an empty database.")
public final class RestoreCommand implements Callable<Integer> {
    @Mixin
    Target target = new Target();

    @Parameters(paramLabel = "FILE", description = "What backup wrote.")
    Path file = Path.of("");

    @Override
    public Integer call() throws IOException {
        try (var archive = Archive.open(file)) {
            target.existingOrNew(database -> Restore.into(database, archive))
                    .forEach(
                            table -> System.err.println("Left out the table " + table + ", which is not Precedent's."));
            System.out.println("Restored " + archive.manifest().position() + " events, as of "
                    + archive.manifest().createdAt() + ". Each node builds its index when it starts.");
        }
        return 0;
    }
}
