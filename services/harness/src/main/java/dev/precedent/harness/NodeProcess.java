package dev.precedent.harness;

import dev.precedent.store.embedded.EmbeddedPostgres;
import dev.precedent.store.sql.DatabaseAddress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The packaged service as a process of its own, on a scratch folder and a free port. */
public final class NodeProcess implements AutoCloseable {
    /** For tests: a node that lives for seconds would spend most of them in the optimising compiler. */
    public static final List<String> SHORT_LIVED = List.of("-XX:TieredStopAtLevel=1");

    /** For benchmarks: with no options of its own, a node starts through the launcher. */
    public static final List<String> AS_USERS_RUN_IT = List.of();

    private static final String ADMIN_TOKEN = UUID.randomUUID().toString();

    private final Path folder = Checkout.scratchFolder();
    private final int port = Checkout.freePort();
    private final Map<String, String> environment = new HashMap<>();
    private final List<String> javaOptions;
    private @Nullable Process process;

    /** Not started yet. All nodes of one run have the same administrator's token. */
    public NodeProcess(Map<String, String> environment, List<String> javaOptions) {
        this.environment.put("PRECEDENT_ADMIN_TOKEN", ADMIN_TOKEN);
        this.environment.put("XDG_STATE_HOME", folder.resolve("state").toString());
        this.environment.putAll(environment);
        this.javaOptions = javaOptions;
    }

    public static NodeProcess started(Map<String, String> environment) {
        return new NodeProcess(environment, SHORT_LIVED).start();
    }

    /** The variables that make a node use this database. */
    public static Map<String, String> using(DatabaseAddress database) {
        return Map.of(
                "PRECEDENT_DB_URL", database.jdbcUrl(),
                "PRECEDENT_DB_USER", String.valueOf(database.user()),
                "PRECEDENT_DB_PASSWORD", String.valueOf(database.password()));
    }

    /** Starts it, or starts it again on the same folder and port, and waits until it is ready. */
    public NodeProcess start() {
        try {
            var started = verb("serve", "--port", Integer.toString(port), "--data", data().toString())
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(
                            folder.resolve("serve.log").toFile()))
                    .start();
            process = started;
            Patience.until("the node is ready", Duration.ofMinutes(10), () -> ready() || !started.isAlive());
            if (!started.isAlive()) {
                throw new IllegalStateException("The node ended with " + started.exitValue() + ":\n" + log());
            }
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One of the server's own verbs, in this node's environment, with its errors in its output. */
    public ProcessBuilder verb(String... words) {
        var programs = "-Dprecedent.postgres.programs=" + Checkout.postgresPrograms();
        var command = new ArrayList<String>();
        if (javaOptions.equals(AS_USERS_RUN_IT)) {
            command.add(Checkout.root().resolve("precedent").toString());
        } else {
            var server = Checkout.root().resolve("services/server");
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(List.of("@" + server.resolve("jvm.options"), programs));
            command.addAll(javaOptions);
            command.addAll(List.of(
                    "-jar", server.resolve("target/quarkus-app/quarkus-run.jar").toString()));
        }
        command.addAll(List.of(words));
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        // A developer's own settings must not point a test at their real database or broker.
        builder.environment().keySet().removeIf(name -> name.startsWith("PRECEDENT_") || name.startsWith("KAFKA_"));
        builder.environment().put("PRECEDENT_JAVA_OPTS", programs);
        builder.environment().putAll(environment);
        return builder;
    }

    public boolean ready() {
        try {
            return admin().anonymous().fetch("GET", "/q/health/ready", null).status() == 200;
        } catch (UncheckedIOException notListening) {
            return false;
        }
    }

    public Api admin() {
        return new Api(url(), Map.of()).as(adminToken());
    }

    public String adminToken() {
        return Objects.requireNonNull(environment.get("PRECEDENT_ADMIN_TOKEN"));
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    public Path data() {
        return folder.resolve("data");
    }

    public long pid() {
        return Objects.requireNonNull(process).pid();
    }

    public String log() {
        try {
            return Files.readString(folder.resolve("serve.log"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The embedded database, while it runs. */
    public DatabaseAddress database() {
        try {
            return EmbeddedPostgres.runningIn(data()).orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Connection connect() throws SQLException {
        var address = database();
        return DriverManager.getConnection(address.jdbcUrl(), address.user(), address.password());
    }

    public Optional<ProcessHandle> postgres() {
        return postgresIn(data());
    }

    private static Optional<ProcessHandle> postgresIn(Path data) {
        try {
            return EmbeddedPostgres.postmaster(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** SIGTERM. */
    public void stop() {
        if (process != null) {
            process.destroy();
            process.onExit().join();
        }
    }

    /** SIGKILL. The embedded database lives on. */
    public void kill() {
        Objects.requireNonNull(process).destroyForcibly().onExit().join();
    }

    /** SIGKILL for every process of the embedded database. */
    public void killPostgres() {
        killPostgresIn(data());
    }

    static void killPostgresIn(Path data) {
        postgresIn(data).ifPresent(postmaster -> {
            var all = Stream.concat(Stream.of(postmaster), postmaster.descendants())
                    .toList();
            all.forEach(ProcessHandle::destroyForcibly);
            Patience.until(
                    "PostgreSQL is gone",
                    () -> all.stream().noneMatch(each -> each.info().command().isPresent()));
        });
    }

    @Override
    public void close() {
        stop();
        killPostgres();
        Checkout.delete(folder);
    }
}
