package dev.precedent.store.embedded;

import com.sun.management.OperatingSystemMXBean;
import dev.precedent.store.sql.DatabaseAddress;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.file.PathUtils;

/** A durable, password-protected PostgreSQL in a data folder, on a loopback port. The caller has the folder to itself. */
public final class EmbeddedPostgres implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(EmbeddedPostgres.class.getName());
    private static final String USER = "precedent";
    private static final String SETTINGS = String.join(
            " -c ",
            "",
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            "fsync=on",
            "synchronous_commit=on",
            "max_connections=60",
            "shared_buffers=" + Math.clamp(memoryMegabytes() / 24, 128, 1024) + "MB",
            "max_wal_size=2GB",
            "io_method=sync",
            "log_checkpoints=off",
            // The log would otherwise quote users' text, out of reach of erasure.
            "log_error_verbosity=terse");

    private final Path data;
    private final PostgresPrograms programs;
    private final int port;
    private boolean closed;

    private EmbeddedPostgres(Path data, PostgresPrograms programs, int port) {
        this.data = data;
        this.programs = programs;
        this.port = port;
    }

    /** Of the machine, or of the container. */
    private static long memoryMegabytes() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >> 20;
    }

    /** Makes the database on first use, and stops one that a killed service left running. */
    public static EmbeddedPostgres start(Path folder) throws IOException {
        var data = Files.createDirectories(folder).toRealPath();
        var programs = PostgresPrograms.unpackedIn(Path.of(System.getProperty(
                "precedent.postgres.programs", data.resolve("programs").toString())));
        EmbeddedPostgres postgres;
        try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            postgres = new EmbeddedPostgres(data, programs, probe.getLocalPort());
        }
        postgres.initialise();
        postgres.stop();
        postgres.launch();
        return postgres;
    }

    public static boolean existsIn(Path data) {
        return Files.exists(cluster(data));
    }

    /** The database that runs in this folder now, if one does. */
    public static Optional<DatabaseAddress> runningIn(Path data) throws IOException {
        if (postmaster(data).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                address(data, Integer.parseInt(Files.readAllLines(pidFile(data)).get(3))));
    }

    /** The pid file outlives a power cut, and its number may by now belong to something else. */
    public static Optional<ProcessHandle> postmaster(Path data) throws IOException {
        if (!Files.exists(pidFile(data))) {
            return Optional.empty();
        }
        var cluster = cluster(data).toRealPath().toString();
        return Files.readAllLines(pidFile(data)).stream()
                .findFirst()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid.strip())))
                .filter(process -> process.info().commandLine().orElse("").contains(cluster));
    }

    public DatabaseAddress address() throws IOException {
        return address(data, port);
    }

    @Override
    public synchronized void close() throws IOException {
        // By a second call, the folder may belong to another process.
        if (!closed) {
            closed = true;
            stop();
        }
    }

    private void initialise() throws IOException {
        if (Files.exists(cluster(data))) {
            var version = Files.readString(cluster(data).resolve("PG_VERSION")).strip();
            if (!version.equals(PostgresPrograms.MAJOR_VERSION)) {
                throw new IOException(data + " was written by PostgreSQL " + version
                        + ". Back it up with the release that wrote it, and restore it with this one.");
            }
            return;
        }
        // Made under another name, so that a start that was killed half way leaves no broken database.
        var partial = data.resolve("postgres.partial");
        if (Files.exists(partial)) {
            PathUtils.deleteDirectory(partial);
        }
        Secrets.keptIn(passwordFile(data), "");
        programs.run(
                "initdb",
                "-D",
                partial.toString(),
                "-U",
                USER,
                "-A",
                "scram-sha-256",
                "--pwfile",
                passwordFile(data).toString(),
                "-E",
                "UTF8",
                "--no-locale");
        Files.move(partial, cluster(data), StandardCopyOption.ATOMIC_MOVE);
    }

    private void launch() throws IOException {
        var log = data.resolve("postgres.log");
        try {
            programs.run(
                    "pg_ctl",
                    "start",
                    "-w",
                    "-t",
                    "600",
                    "-D",
                    cluster(data).toString(),
                    "-l",
                    log.toString(),
                    "-o",
                    "-p " + port + SETTINGS);
        } catch (IOException e) {
            throw new IOException(e.getMessage() + "\nSee " + log, e);
        }
        postmaster(data).ifPresent(process -> Thread.ofVirtual().start(() -> restartAfter(process)));
    }

    private void restartAfter(ProcessHandle process) {
        process.onExit().join();
        while (!relaunched()) {
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
        }
    }

    private synchronized boolean relaunched() {
        try {
            if (!closed && postmaster(data).isEmpty()) {
                LOG.log(Level.WARNING, "The embedded PostgreSQL stopped; starting it again");
                stop();
                launch();
            }
            return true;
        } catch (IOException e) {
            LOG.log(Level.WARNING, e.getMessage());
            return false;
        }
    }

    private void stop() throws IOException {
        if (postmaster(data).isPresent()) {
            programs.run(
                    "pg_ctl", "stop", "-w", "-m", "fast", "-D", cluster(data).toString());
        } else {
            Files.deleteIfExists(pidFile(data));
        }
    }

    private static DatabaseAddress address(Path data, int port) throws IOException {
        return new DatabaseAddress(
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres?sslmode=disable",
                USER,
                Files.readString(passwordFile(data)).strip());
    }

    private static Path cluster(Path data) {
        return data.resolve("postgres");
    }

    private static Path pidFile(Path data) {
        return cluster(data).resolve("postmaster.pid");
    }

    private static Path passwordFile(Path data) {
        return data.resolve("postgres.password");
    }
}
