package dev.precedent.server.node;

import dev.precedent.store.embedded.EmbeddedPostgres;
import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.DatabaseAddress;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node's folder, held by one process at a time, and the database that goes with it. */
public final class DataFolder implements AutoCloseable {
    private final Path path;
    private final FileChannel lock;
    private @Nullable EmbeddedPostgres embedded;
    private @Nullable Database database;

    private DataFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Empty if another process holds the folder. */
    public static Optional<DataFolder> tryLock(Path path) throws IOException {

        Files.createDirectories(path);
        if (!Files.exists(path.resolve("lock"))
                && Files.getOwner(path).getName().equals(System.getProperty("user.name"))) {
            // The index holds private projects' text.
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
        }
        var channel = FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            return Optional.empty();
        }
        return Optional.of(new DataFolder(path.toAbsolutePath(), channel));
    }

    public Path path() {
        return path;
    }

    /** The configured database, else the embedded one. A configured one that is down is an error. */
    public Database openDatabase() throws IOException {
        var configured = Environment.database();
        var address = configured.isPresent() ? configured.get() : startEmbedded();
        try {
            database = Database.open(address);
            return database;
        } catch (RuntimeException e) {
            throw new IOException("Cannot use the database at " + address + ": " + e.getMessage(), e);
        }
    }

    public DatabaseAddress startEmbedded() throws IOException {
        embedded = EmbeddedPostgres.start(path);
        return embedded.address();
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            if (database != null) {
                database.close();
            }
            if (embedded != null) {
                embedded.close();
            }
        }
    }
}
