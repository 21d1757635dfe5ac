package dev.precedent.store.sql;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers statements that take one array for each column, and sends them in one round trip. */
public final class BulkInsert {
    private final List<String> statements = new ArrayList<>();
    private final List<Object> arrays = new ArrayList<>();

    /** Adds a statement, unless there are no rows. Columns travel as text, for the statement to cast. */
    public <T> void add(String statement, Collection<T> rows, Function<T, List<@Nullable Object>> columns) {
        if (rows.isEmpty()) {
            return;
        }
        var values = rows.stream().map(columns).toList();
        for (int column = 0; column < values.getFirst().size(); column++) {
            @Nullable String[] array = new String[values.size()];
            for (int row = 0; row < array.length; row++) {
                var value = values.get(row).get(column);
                array[row] = value == null ? null : value.toString();
            }
            arrays.add(array);
        }
        statements.add(statement);
    }

    public void run(Sql sql) {
        if (!statements.isEmpty()) {
            sql.update(String.join(";", statements), arrays.toArray());
        }
    }

    public static List<@Nullable Object> row(@Nullable Object... values) {
        return Arrays.<@Nullable Object>asList(values);
    }
}
