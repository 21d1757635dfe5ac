package dev.precedent.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** The built project that tests and benchmarks run. */
public final class Checkout {
    private Checkout() {}

    public static Path root() {
        return Path.of(System.getProperty("precedent.root", "."))
                .toAbsolutePath()
                .normalize();
    }

    /** Unpacking PostgreSQL once, and not for every node, saves seconds each time. */
    public static Path postgresPrograms() {
        return root().resolve("target/postgres");
    }

    public static Path scratchFolder() {
        try {
            return Files.createTempDirectory("precedent-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void delete(Path folder) {
        try {
            PathUtils.deleteDirectory(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static int freePort() {
        try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
