package dev.precedent.search.embedding;

import ai.onnxruntime.OrtException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Turns a {@link Gist} into an {@link Embedding}. The model loads on first use; where it cannot, embedding is off. */
public final class Embedder {
    private static final System.Logger LOG = System.getLogger(Embedder.class.getName());

    private static final String CONSEQUENCE = "Matching compares text and failure signatures, but not meaning.";

    private final Callable<MiniLm> loader;
    private @Nullable MiniLm model;
    private volatile @Nullable String offBecause;

    /** The tokenizer's native library is unpacked into {@code folder}. */
    public Embedder(Path folder) {
        this(() -> new MiniLm(folder));
    }

    Embedder(Callable<MiniLm> loader) {
        this.loader = loader;
    }

    /** One that never loads the model. */
    public static Embedder off(String because) {
        var embedder = new Embedder(() -> {
            throw new IllegalStateException(because);
        });
        embedder.offBecause = because + " " + CONSEQUENCE;
        return embedder;
    }

    /** Empty when embedding is off. */
    public Optional<Embedding> embed(String gist) {
        MiniLm loaded = model();
        try {
            return loaded == null ? Optional.empty() : Optional.of(Embedding.along(loaded.pool(gist)));
        } catch (OrtException e) {
            throw new IllegalStateException("The sentence model failed", e);
        }
    }

    /** Why the model could not be loaded; empty if it was, or if nothing has needed it yet. */
    public Optional<String> offBecause() {
        return Optional.ofNullable(offBecause);
    }

    private synchronized @Nullable MiniLm model() {
        if (model == null && offBecause == null) {
            try {
                model = loader.call();
            } catch (Exception | LinkageError e) {
                offBecause = "The sentence model cannot run on this machine (" + e + "). " + CONSEQUENCE;
                LOG.log(System.Logger.Level.WARNING, offBecause);
            }
        }
        return model;
    }
}
