package dev.precedent.system.safety;

import dev.precedent.store.sql.DatabaseAddress;
import dev.precedent.system.SharedNode;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/** Looks into a node's database, whatever tables it has. */
final class Tables {
    private Tables() {}

    /** Every row of every table, as text. */
    static Map<String, List<String>> of(DatabaseAddress database) {
        var tables = new TreeMap<String, List<String>>();
        for (var name : query(database, "select tablename from pg_tables where schemaname = 'public'")) {
            tables.put(name, query(database, "select t::text from " + name + " t order by 1"));
        }
        return tables;
    }

    /** The first column, if the statement has rows. */
    static List<String> query(DatabaseAddress database, String sql) {
        try (var connection = DriverManager.getConnection(database.jdbcUrl(), database.user(), database.password());
                var statement = connection.createStatement()) {
            var values = new ArrayList<String>();
            if (statement.execute(sql)) {
                for (var rows = statement.getResultSet(); rows.next(); ) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A new, empty database in the shared node's PostgreSQL, which stands in for an operator's own. */
    static DatabaseAddress newDatabase() {
        var server = SharedNode.get().database();
        var name = "d" + UUID.randomUUID().toString().substring(0, 8);
        query(server, "create database " + name);
        return new DatabaseAddress(
                server.jdbcUrl().replace("/postgres?", "/" + name + "?"), server.user(), server.password());
    }
}
