package dev.precedent.store.match;

import dev.precedent.store.sql.Database;
import java.util.Optional;

/** Each matching model's threshold for this installation, found by any node and used by all. */
public final class CalibrationRows {
    private final Database database;

    /** The threshold was found on so many {@code issues}, and still held at {@code position}. */
    public record Row(long position, int issues, float threshold) {}

    public CalibrationRows(Database database) {
        this.database = database;
    }

    public Optional<Row> of(String model) {
        return database.with(sql -> sql.first(
                "select position, issues, threshold from calibrations where model = ?",
                row -> new Row(row.getLong(1), row.getInt(2), row.getFloat(3)),
                model));
    }

    /** Keeps the row, unless the one there is of a later position. */
    public void put(String model, Row row) {
        database.transaction(sql -> sql.update("""
                insert into calibrations (model, position, issues, threshold) values (?, ?, ?, ?)
                on conflict (model) do update
                set position = excluded.position, issues = excluded.issues, threshold = excluded.threshold
                where calibrations.position < excluded.position""", model, row.position, row.issues, row.threshold));
    }
}
