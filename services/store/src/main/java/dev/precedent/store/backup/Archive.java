package dev.precedent.store.backup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.domain.Digests;
import dev.precedent.store.sql.StoredJson;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Set;
import java.util.zip.ZipFile;

/** A backup whose every file has been found to match its checksum. */
public final class Archive implements Closeable {
    private final ZipFile zip;
    private final Manifest manifest;

    private Archive(ZipFile zip) throws IOException {
        this.zip = zip;
        var checksums = Set.copyOf(new String(bytes(Manifest.CHECKSUMS), StandardCharsets.UTF_8)
                .lines()
                .toList());
        check(Manifest.FILE, checksums);
        var json = bytes(Manifest.FILE);
        if (StoredJson.read(json, JsonNode.class).path("format").asInt() != Manifest.FORMAT) {
            throw new IllegalStateException(zip.getName() + " was written by a later release of Precedent.");
        }
        manifest = StoredJson.read(json, Manifest.class);
        for (var table : manifest.tables()) {
            check(table.file(), checksums);
        }
    }

    public static Archive open(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new IOException(file + " is not a file that you can read.");
        }
        try {
            var zip = new ZipFile(file.toFile());
            try {
                return new Archive(zip);
            } catch (IOException | RuntimeException e) {
                zip.close();
                throw e;
            }
        } catch (IOException e) {
            throw new IOException(file + " is damaged, or is no backup: " + e.getMessage(), e);
        }
    }

    public Manifest manifest() {
        return manifest;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    InputStream read(String name) throws IOException {
        var entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException(name + " is missing");
        }
        return zip.getInputStream(entry);
    }

    /** As {@code sha256sum} prints it. */
    static String checksumLine(MessageDigest digest, String name) {
        return HexFormat.of().formatHex(digest.digest()) + "  " + name;
    }

    private void check(String name, Set<String> checksums) throws IOException {
        var digest = Digests.newSha256();
        try (var in = new DigestInputStream(read(name), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        if (!checksums.contains(checksumLine(digest, name))) {
            throw new IOException(name + " does not match its checksum");
        }
    }

    private byte[] bytes(String name) throws IOException {
        try (var in = read(name)) {
            return in.readAllBytes();
        }
    }
}
