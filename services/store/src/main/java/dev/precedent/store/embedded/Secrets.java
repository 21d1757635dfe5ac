package dev.precedent.store.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;

/** Random secrets, and files that only their owner can read. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    public static String random(int bytes) {
        var value = new byte[bytes];
        RANDOM.nextBytes(value);
        return HexFormat.of().formatHex(value);
    }

    /** The secret in this file, which is made on first use. */
    public static String keptIn(Path file, String prefix) throws IOException {
        if (!Files.exists(file)) {
            write(file, prefix + random(24));
        }
        return Files.readString(file).strip();
    }

    public static void write(Path file, String secret) throws IOException {
        var folder = Files.createDirectories(
                Objects.requireNonNull(file.toAbsolutePath().getParent()));
        // A temporary file is born readable by its owner alone.
        var temporary = Files.createTempFile(folder, "secret", ".tmp");
        Files.writeString(temporary, secret + "\n", StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
