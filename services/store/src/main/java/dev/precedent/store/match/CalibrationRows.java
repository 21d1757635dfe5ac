package dev.precedent.store.match;

import dev.precedent.store.sql.Database;
import java.util.Optional;

/** Each matching model's threshold for this installation, found by any node and used by all. */
public final class CalibrationRows {
    private final Database database;

    /** {@code position} is how far the log had come when the threshold was found. */
    public record Row(long position, float threshold) {}

    public CalibrationRows(Database database) {
        this.database = database;
    }

    public Optional<Row> of(String model) {
        return database.with(sql -> sql.first(
                "select position, threshold from calibrations where model = ?",
                row -> new Row(row.getLong(1), row.getFloat(2)),
                model));
    }

    /** Keeps the row, unless the one there is of a later position. */
    public void put(String model, Row row) {
        database.transaction(sql -> sql.update("""
                insert into calibrations (model, position, threshold) values (?, ?, ?)
                on conflict (model) do update set position = excluded.position, threshold = excluded.threshold
                where calibrations.position < excluded.position""", model, row.position, row.threshold));
    }
}
