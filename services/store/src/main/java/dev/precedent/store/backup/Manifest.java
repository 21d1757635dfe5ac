package dev.precedent.store.backup;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.precedent.store.sql.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What an archive holds. Each table is a file in the text format of PostgreSQL's COPY, which every major version reads.
 *
 * @param schema the migration that the database was at: a restore loads the rows there, and migrates on
 * @param position of the last event
 * @param tables in an order that foreign keys allow loading them in
 */
public record Manifest(
        @JsonProperty("format") int format,
        @JsonProperty("schema") String schema,
        @JsonProperty("createdAt") Instant createdAt,
        @JsonProperty("position") long position,
        @JsonProperty("tables") List<Table> tables,
        @JsonProperty("sequences") Map<String, Long> sequences) {
    static final int FORMAT = 1;
    static final String FILE = "manifest.json";
    static final String CHECKSUMS = "SHA256SUMS";

    public record Table(
            @JsonProperty("name") String name,
            @JsonProperty("columns") List<String> columns) {
        String file() {
            return "tables/" + name + ".tsv";
        }

        String identifier() {
            return quoted(name);
        }

        String copyTarget() {
            return columns.stream().map(Table::quoted).collect(Collectors.joining(", ", identifier() + " (", ")"));
        }

        private static String quoted(String name) {
            return '"' + name.replace("\"", "\"\"") + '"';
        }
    }

    /** Asks the database, so that no table can be forgotten. */
    static List<Table> tablesOf(Sql sql) {
        return sql.list(
                """
                select relname, array(select attname::text from pg_attribute
                                      where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum)
                from pg_class c
                where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema())
                  and relname <> 'flyway_schema_history'
                order by c.oid""",
                row -> new Table(
                        row.getString(1), List.of((String[]) row.getArray(2).getArray())));
    }

    static String schemaOf(Sql sql) {
        return sql.list(
                        "select version from flyway_schema_history where success order by installed_rank desc limit 1",
                        row -> row.getString(1))
                .getFirst();
    }
}
