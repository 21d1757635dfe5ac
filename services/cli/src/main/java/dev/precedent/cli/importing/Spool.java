package dev.precedent.cli.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** A private temporary file of JSON values, so that memory holds only where each record lies. */
final class Spool implements Closeable {
    private final FileChannel file;

    /** Where a value lies. */
    record Slot(long offset, int length) {}

    Spool() throws IOException {
        file = FileChannel.open(
                Files.createTempFile("precedent-", ".spool"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    Slot put(JsonNode value) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Json.write(value).getBytes(UTF_8));
            var slot = new Slot(file.position(), bytes.remaining());
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
            return slot;
        } catch (IOException e) {
            throw new Failure(
                    Exit.REFUSED,
                    "cannot write to the temporary folder: " + Failure.describe(e)
                            + "\nSet TMPDIR to a folder with more room.");
        }
    }

    ObjectNode get(Slot slot) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(slot.length());
        while (bytes.hasRemaining()) {
            if (file.read(bytes, slot.offset() + bytes.position()) < 0) {
                throw new EOFException();
            }
        }
        return (ObjectNode) Json.parse(new String(bytes.array(), UTF_8));
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
