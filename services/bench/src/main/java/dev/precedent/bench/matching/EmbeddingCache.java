package dev.precedent.bench.matching;

import dev.precedent.search.embedding.Embedder;
import dev.precedent.search.embedding.Embedding;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;

/** Keeps embeddings in a file between runs, since computing them takes most of a run's time. */
final class EmbeddingCache implements AutoCloseable {
    private final Embedder embedder;
    private final Map<String, Embedding> known = new HashMap<>();
    private final DataOutputStream out;

    EmbeddingCache(Path file) throws IOException {
        embedder = new Embedder(file.resolveSibling("tokenizer"));
        out = new DataOutputStream(new BufferedOutputStream(
                Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)));
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            while (in.available() > 0) {
                known.put(in.readUTF(), new Embedding(in.readNBytes(Embedding.DIMENSIONS)));
            }
        }
    }

    Embedding of(String gist) throws IOException {
        Embedding embedding = known.get(gist);
        if (embedding == null) {
            embedding = embedder.embed(gist).orElseThrow();
            known.put(gist, embedding);
            out.writeUTF(gist);
            out.write(embedding.bytes());
            out.flush();
        }
        return embedding;
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
