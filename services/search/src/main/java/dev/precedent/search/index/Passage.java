package dev.precedent.search.index;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A stretch of one post, as plain text on one line. */
public record Passage(int post, String text) {
    byte[] encode() {
        var utf8 = text.getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(Integer.BYTES + utf8.length)
                .putInt(post)
                .put(utf8)
                .array();
    }

    static Passage decode(byte[] bytes) {
        return new Passage(
                ByteBuffer.wrap(bytes).getInt(),
                new String(bytes, Integer.BYTES, bytes.length - Integer.BYTES, StandardCharsets.UTF_8));
    }
}
