package dev.precedent.search.index;

import java.io.IOException;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.compress.LZ4;

/** A whole issue as the bytes that a caller is sent. The index keeps it, so a get costs the same however many there are. */
public final class Rendering {
    private final long revision;
    private final byte[] bytes;

    public Rendering(long revision, byte[] bytes) {
        this.revision = revision;
        this.bytes = bytes;
    }

    public long revision() {
        return revision;
    }

    public byte[] bytes() {
        return bytes;
    }

    BytesRef pack() throws IOException {
        var out = new ByteBuffersDataOutput(bytes.length);
        out.writeVLong(revision);
        out.writeVInt(bytes.length);
        LZ4.compress(bytes, 0, bytes.length, out, new LZ4.FastCompressionHashTable());
        return new BytesRef(out.toArrayCopy());
    }

    static Rendering unpack(BytesRef packed) throws IOException {
        var in = new ByteArrayDataInput(packed.bytes, packed.offset, packed.length);
        var rendering = new Rendering(in.readVLong(), new byte[in.readVInt()]);
        LZ4.decompress(in, rendering.bytes.length, rendering.bytes, 0);
        return rendering;
    }
}
