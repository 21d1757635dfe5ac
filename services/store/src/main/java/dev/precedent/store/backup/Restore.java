package dev.precedent.store.backup;

import dev.precedent.store.embedded.Secrets;
import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoreException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postgresql.PGConnection;

/** Loads an archive into an empty database: all of it or nothing. */
public final class Restore {
    private Restore() {}

    /** Returns the archive's tables that are not Precedent's, which were left out. */
    public static List<String> into(Database database, Archive archive) {
        var schema = archive.manifest().schema();
        database.with(Restore::requireEmpty);
        var migrations = database.migrations().target(schema).load();
        if (Stream.of(database.migrations().load().info().all())
                .noneMatch(known -> schema.equals(String.valueOf(known.getVersion())))) {
            throw new IllegalStateException("The archive was written by a later release of Precedent.");
        }
        migrations.migrate();
        var strangers = database.transaction(sql -> load(sql, archive));
        database.migrate();
        return strangers;
    }

    /** A database that a node has only started on counts as empty. */
    private static boolean requireEmpty(Sql sql) {
        var tables = Manifest.tablesOf(sql).stream().map(Manifest.Table::name).toList();
        if (!tables.isEmpty()
                && (!tables.contains("log_meta")
                        || sql.number(
                                        "select count(*) from (select from events union all select from projects union all select from tokens limit 1) used")
                                > 0)) {
            throw new IllegalStateException("The database holds data, so nothing was restored. Name an empty one.");
        }
        if (sql.number(
                        "select count(*) from pg_stat_activity where datname = current_database() and application_name = ?",
                        Database.NODE)
                > 0) {
            throw new IllegalStateException("A node is running on this database. Stop it first.");
        }
        return true;
    }

    private static List<String> load(Sql sql, Archive archive) {
        var manifest = archive.manifest();
        if (!Manifest.schemaOf(sql).equals(manifest.schema())) {
            throw new IllegalStateException(
                    "A node of a later release than the archive's has started on this database. Name a new one.");
        }
        sql.update("lock table log_meta, events, projects, tokens");
        requireEmpty(sql);
        var own = Manifest.tablesOf(sql).stream().map(Manifest.Table::name).collect(Collectors.toSet());
        var tables = manifest.tables().stream().collect(Collectors.partitioningBy(table -> own.contains(table.name())));
        for (var table : Objects.requireNonNull(tables.get(true))) {
            if (!table.name().equals("events")) {
                sql.update("delete from " + table.identifier());
            }
            copy(sql, archive, table);
        }
        manifest.sequences()
                .forEach((name, value) -> sql.update("select setval(to_regclass(quote_ident(?)), ?)", name, value));
        // Positions after the backup's will be used a second time, so cursors of the old log must not fit this one.
        sql.update("update log_meta set epoch = ?", Secrets.random(6));
        return Objects.requireNonNull(tables.get(false)).stream()
                .map(Manifest.Table::name)
                .toList();
    }

    private static void copy(Sql sql, Archive archive, Manifest.Table table) {
        try (var rows = archive.read(table.file())) {
            sql.connection()
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn("copy " + table.copyTarget() + " from stdin", rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }
}
