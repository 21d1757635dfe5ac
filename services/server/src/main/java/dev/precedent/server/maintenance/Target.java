package dev.precedent.server.maintenance;

import dev.precedent.server.node.DataFolder;
import dev.precedent.server.node.Environment;
import dev.precedent.store.embedded.EmbeddedPostgres;
import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.DatabaseAddress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The database that a verb works on: the configured one, that of a running node, or a stopped node's, started for the while. */
final class Target {
    private static final String APPLICATION = "precedent-maintenance";

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The node's folder, unless PRECEDENT_DB_URL names the database. Default: ${DEFAULT-VALUE}.")
    Path data = Environment.dataFolder();

    interface Work<T> {
        T on(Database database) throws IOException;
    }

    <T> T existing(Work<T> work) throws IOException {
        if (Environment.database().isEmpty() && !EmbeddedPostgres.existsIn(data)) {
            throw new IOException("There is no database in " + data + ". Name the node's folder with --data.");
        }
        return existingOrNew(work);
    }

    <T> T existingOrNew(Work<T> work) throws IOException {
        var configured = Environment.database();
        if (configured.isPresent()) {
            return run(configured.get(), work);
        }
        var locked = DataFolder.tryLock(data);
        if (locked.isEmpty()) {
            return run(
                    EmbeddedPostgres.runningIn(data)
                            .orElseThrow(() -> new IOException(
                                    data + " is in use, and no database runs in it. Is PRECEDENT_DB_URL missing?")),
                    work);
        }
        try (var folder = locked.get()) {
            // Ctrl-C must not leave the database running.
            Runtime.getRuntime().addShutdownHook(new Thread(() -> close(folder)));
            return run(folder.startEmbedded(), work);
        }
    }

    private static <T> T run(DatabaseAddress address, Work<T> work) throws IOException {
        try (var database = connect(address)) {
            return work.on(database);
        }
    }

    private static Database connect(DatabaseAddress address) throws IOException {
        try {
            return Database.connect(address, APPLICATION);
        } catch (RuntimeException e) {
            throw new IOException("Cannot reach the database at " + address + ": " + e.getMessage(), e);
        }
    }

    private static void close(DataFolder folder) {
        try {
            folder.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
