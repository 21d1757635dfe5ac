package dev.precedent.bench.speed;

import dev.precedent.harness.Api;
import dev.precedent.store.sql.DatabaseAddress;
import java.sql.DriverManager;
import java.sql.SQLException;

/** A running issue tracker with ten empty projects, and how to say the same things to it. */
interface Tracker extends AutoCloseable {
    Api api();

    long pid();

    /** The path below {@code /api/v1} of a project's issues. */
    String issuesPath(String project);

    String searchPath(String word);

    /** Text that each search hit has exactly one time. */
    String hitMarker();

    /** How many issues, or how many comments, it holds. */
    long stored(boolean comments);

    /** Waits until what was written can be searched, and returns the seconds that took. */
    double drain();

    /** Waits until it does no more work by itself. */
    void rest();

    /** Stops it, and returns the seconds from starting it again until it is ready. */
    double restart();

    @Override
    void close();

    static long count(DatabaseAddress database, String query) {
        try (var connection = DriverManager.getConnection(database.jdbcUrl(), database.user(), database.password());
                var statement = connection.createStatement();
                var rows = statement.executeQuery(query)) {
            rows.next();
            return rows.getLong(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
