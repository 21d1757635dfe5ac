package dev.precedent.store.embedded;

import com.sun.security.auth.module.UnixSystem;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.file.PathUtils;
import org.tukaani.xz.XZInputStream;

/** The PostgreSQL programs that ship in the jars, unpacked once. */
final class PostgresPrograms {
    static final String MAJOR_VERSION = "18";
    private static final String VERSION = "18.4.0";

    private final Path folder;

    private PostgresPrograms(Path folder) {
        this.folder = folder;
    }

    static PostgresPrograms unpackedIn(Path parent) throws IOException {
        var folder = parent.toAbsolutePath().resolve(VERSION);
        if (!Files.isDirectory(folder)) {
            var partial = Files.createTempDirectory(Files.createDirectories(parent), "unpacking");
            try {
                unpack(partial);
                Files.move(partial, folder, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                PathUtils.deleteDirectory(partial);
                // Another process may have unpacked the same programs meanwhile.
                if (!Files.isDirectory(folder)) {
                    throw e;
                }
            }
        }
        return new PostgresPrograms(folder);
    }

    void run(String program, String... arguments) throws IOException {
        var command = new ArrayList<String>();
        // PostgreSQL refuses root. In a user namespace of its own it is nobody, and still owns root's files.
        boolean root = new UnixSystem().getUid() == 0;
        if (root) {
            command.addAll(List.of("unshare", "-U"));
        }
        command.add(folder.resolve("bin").resolve(program).toString());
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).redirectErrorStream(true).directory(folder.toFile());
        // Neither the service's secrets nor the user's PG* settings belong in the database's environment.
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("LC_ALL", "C");
        var process = builder.start();
        var output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(program + " failed: " + output
                    + (output.startsWith("unshare")
                            ? "\nUser namespaces are off here. Run as an ordinary user, or set PRECEDENT_DB_URL."
                            : ""));
        }
    }

    private static void unpack(Path into) throws IOException {
        var system = System.getProperty("os.name").toLowerCase(Locale.ROOT).replace("mac os x", "darwin");
        var arch = System.getProperty("os.arch").replace("amd64", "x86_64").replace("aarch64", "arm_64");
        // The programs for macOS are universal binaries, and hold the code for Intel too.
        var platform = system + "-" + (system.equals("darwin") ? "arm_64" : arch);
        var archive = PostgresPrograms.class.getResourceAsStream("/postgres-" + platform + ".txz");
        if (archive == null) {
            throw new IOException("No PostgreSQL is bundled for " + system + " on " + arch
                    + ". Set PRECEDENT_DB_URL to use your own.");
        }
        try (var tar = new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive)))) {
            for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                var path = entry.resolveIn(into);
                Files.createDirectories(entry.isDirectory() ? path : Objects.requireNonNull(path.getParent()));
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
                } else if (!entry.isDirectory()) {
                    Files.copy(tar, path);
                    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
                }
            }
        }
    }
}
