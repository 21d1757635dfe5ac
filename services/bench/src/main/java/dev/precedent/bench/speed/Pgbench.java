package dev.precedent.bench.speed;

import dev.precedent.store.sql.DatabaseAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;

/** PostgreSQL's own rates for one row, as the physical limit. */
record Pgbench(double inserts, double selects) {
    private static final Pattern RATE = Pattern.compile("tps = ([\\d.]+)");

    static Pgbench on(DatabaseAddress database, Duration time) throws IOException {
        rate(database, "-t1", 1, "create table one_row (id bigserial primary key, body text)");
        return new Pgbench(
                rate(
                        database,
                        "-T" + time.toSeconds(),
                        Load.CONNECTIONS,
                        "insert into one_row (body) values (repeat('x', 1000))"),
                rate(
                        database,
                        "-T" + time.toSeconds(),
                        Load.CONNECTIONS,
                        "\\set id random(1, 20000)\nselect body from one_row where id = :id"));
    }

    private static double rate(DatabaseAddress database, String length, int connections, String statement)
            throws IOException {
        var script = Files.writeString(Files.createTempFile("pgbench", ".sql"), statement + ";\n");
        var builder = new ProcessBuilder(
                "pgbench",
                "-n",
                "-M",
                "prepared",
                "-c" + connections,
                length,
                "-f",
                script.toString(),
                database.jdbcUrl().substring("jdbc:".length()));
        builder.environment()
                .putAll(Map.of(
                        "PGUSER", String.valueOf(database.user()), "PGPASSWORD", String.valueOf(database.password())));
        var output = Programs.run(builder);
        Files.delete(script);
        return Double.parseDouble(
                RATE.matcher(output).results().findFirst().orElseThrow().group(1));
    }
}
