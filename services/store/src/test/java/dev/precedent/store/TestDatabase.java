package dev.precedent.store;

import dev.precedent.store.embedded.EmbeddedPostgres;
import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.DatabaseAddress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.apache.commons.io.file.PathUtils;

/** One real PostgreSQL for all tests of this module, with a fresh database for each. */
public final class TestDatabase {
    private static DatabaseAddress server;
    private static int made;

    private TestDatabase() {}

    public static synchronized Database fresh() {
        var name = "test" + made++;
        try {
            if (server == null) {
                server = start();
            }
            try (var connection = DriverManager.getConnection(server.jdbcUrl(), server.user(), server.password())) {
                connection.createStatement().execute("create database " + name);
            }
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
        return Database.open(new DatabaseAddress(
                server.jdbcUrl().replace("/postgres?", "/" + name + "?"), server.user(), server.password()));
    }

    private static DatabaseAddress start() throws IOException {
        System.setProperty("precedent.postgres.programs", System.getProperty("precedent.root") + "/target/postgres");
        var folder = Files.createTempDirectory("precedent-store-");
        var postgres = EmbeddedPostgres.start(folder);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                postgres.close();
                PathUtils.deleteDirectory(folder);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
        return postgres.address();
    }
}
