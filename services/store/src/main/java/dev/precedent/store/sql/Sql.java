package dev.precedent.store.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs statements on one connection. Java arrays become SQL arrays, and instants timestamps. */
public final class Sql {
    private final Connection connection;
    private @Nullable Headroom headroom;
    private long weight;

    /** Turns the current row into a value. */
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Takes in the current row. */
    public interface Visitor {
        void visit(ResultSet row) throws SQLException;
    }

    static final class NoRoom extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Sql(Connection connection) {
        this.connection = connection;
    }

    Sql weighing(Headroom against) {
        headroom = against;
        return this;
    }

    /** Several statements, separated by semicolons, take one round trip. The rows are those of the last. */
    public void each(String statements, Visitor visitor, @Nullable Object... parameters) {
        try (var statement = prepare(statements, parameters)) {
            statement.execute();
            for (long i = statements.chars().filter(c -> c == ';').count(); i > 0; i--) {
                statement.getMoreResults();
            }
            try (var rows = statement.getResultSet()) {
                while (rows.next()) {
                    weigh(rows);
                    visitor.visit(rows);
                }
            }
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    public <T> List<T> list(String query, Row<T> row, @Nullable Object... parameters) {
        var values = new ArrayList<T>();
        each(query, rows -> values.add(row.read(rows)), parameters);
        return values;
    }

    public <T> Optional<T> first(String query, Row<T> row, @Nullable Object... parameters) {
        return list(query, row, parameters).stream().findFirst();
    }

    public long number(String query, @Nullable Object... parameters) {
        return list(query, row -> row.getLong(1), parameters).getFirst();
    }

    /** Returns how many rows the first statement changed. */
    public int update(String statements, @Nullable Object... parameters) {
        try (var statement = prepare(statements, parameters)) {
            statement.execute();
            return statement.getUpdateCount();
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    /** For what only the driver offers, such as COPY. */
    public Connection connection() {
        return connection;
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    public static @Nullable Instant optionalInstant(ResultSet row, String column) throws SQLException {
        var time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    public static long[] ids(Collection<Long> ids) {
        return ids.stream().mapToLong(Long::longValue).toArray();
    }

    private void weigh(ResultSet row) throws SQLException {
        if (headroom != null && weight <= Headroom.FREE_BYTES) {
            var text = row.getBytes("strings");
            weight += text == null ? 0 : text.length;
            if (weight > Headroom.FREE_BYTES && !headroom.take(false)) {
                throw new NoRoom();
            }
        }
    }

    private PreparedStatement prepare(String text, @Nullable Object[] parameters) throws SQLException {
        var statement = connection.prepareStatement(text);
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(
                    i + 1, parameters[i] instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : parameters[i]);
        }
        return statement;
    }
}
