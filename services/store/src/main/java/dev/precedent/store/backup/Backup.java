package dev.precedent.store.backup;

import dev.precedent.domain.Digests;
import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoreException;
import dev.precedent.store.sql.StoredJson;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.DigestOutputStream;
import java.sql.SQLException;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.postgresql.PGConnection;

/** Writes the whole database, as of one moment, to a ZIP file. It blocks no writer. */
public final class Backup {
    private static final int BUFFER = 1 << 16;

    private final ZipOutputStream zip;
    private final StringBuilder checksums = new StringBuilder();

    private interface Content {
        void writeTo(OutputStream out) throws IOException, SQLException;
    }

    private Backup(ZipOutputStream zip) {
        this.zip = zip;
        zip.setLevel(Deflater.BEST_SPEED);
    }

    /** The file appears once it is complete and on disk, readable by its owner alone. */
    public static Manifest write(Database database, Path file) throws IOException {
        var folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        var partial = Files.createTempFile(folder, ".precedent-", ".partial");
        partial.toFile().deleteOnExit();
        Manifest manifest;
        try (var channel = FileChannel.open(partial, StandardOpenOption.WRITE);
                var zip = new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER))) {
            manifest = database.transaction(new Backup(zip)::dump);
            zip.finish();
            zip.flush();
            channel.force(true);
        }
        Files.move(partial, file);
        try (var channel = FileChannel.open(folder)) {
            channel.force(true);
        }
        return manifest;
    }

    private Manifest dump(Sql sql) {
        sql.update("set transaction isolation level repeatable read, read only");
        var tables = Manifest.tablesOf(sql);
        if (tables.stream().noneMatch(table -> table.name().equals("log_meta"))) {
            throw new IllegalStateException("This database is not one of Precedent's.");
        }
        var sequences = new TreeMap<String, Long>();
        sql.each(
                "select sequencename, last_value from pg_sequences where schemaname = current_schema() and last_value is not null",
                row -> sequences.put(row.getString(1), row.getLong(2)));
        var manifest = new Manifest(
                Manifest.FORMAT,
                Manifest.schemaOf(sql),
                sql.list("select now()", row -> Sql.instant(row, "now")).getFirst(),
                sql.number("select coalesce(max(position), 0) from events"),
                tables,
                sequences);
        add(Manifest.FILE, out -> out.write(StoredJson.write(manifest).getBytes(StandardCharsets.UTF_8)));
        for (var table : tables) {
            add(
                    table.file(),
                    out -> sql.connection()
                            .unwrap(PGConnection.class)
                            .getCopyAPI()
                            .copyOut("copy " + table.copyTarget() + " to stdout", out));
        }
        var listed = checksums.toString();
        add(Manifest.CHECKSUMS, out -> out.write(listed.getBytes(StandardCharsets.UTF_8)));
        return manifest;
    }

    private void add(String name, Content content) {
        var digest = Digests.newSha256();
        try {
            zip.putNextEntry(new ZipEntry(name));
            var out = new BufferedOutputStream(new DigestOutputStream(zip, digest), BUFFER);
            content.writeTo(out);
            out.flush();
            zip.closeEntry();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write the archive: " + e.getMessage(), e);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
        checksums.append(Archive.checksumLine(digest, name)).append('\n');
    }
}
