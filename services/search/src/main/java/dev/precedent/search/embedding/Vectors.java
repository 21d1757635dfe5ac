package dev.precedent.search.embedding;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every issue's embedding, beside the text index so that the arrival of one re-indexes nothing.
 *
 * <p>The bytes lie off the heap. Their signs, an eighth of the size, lie on it and give a rough similarity fast enough
 * to try every issue.
 */
public final class Vectors {
    private static final int PAGE = 1024;
    private static final float[] COSINE_BY_DISTANCE = new float[Embedding.DIMENSIONS + 1];

    static {
        for (int differing = 0; differing < COSINE_BY_DISTANCE.length; differing++) {
            COSINE_BY_DISTANCE[differing] = (float) Math.cos(Math.PI * differing / Embedding.DIMENSIONS);
        }
    }

    private static final class Page {
        final ByteBuffer bytes = ByteBuffer.allocateDirect(PAGE * Embedding.DIMENSIONS);
        final long[] signs = new long[PAGE * Embedding.SIGN_WORDS];
        final boolean[] filled = new boolean[PAGE];
    }

    private final Map<Long, Integer> slots = new HashMap<>();
    private final List<Page> pages = new ArrayList<>();

    /** Where this issue's embedding lies, or will once it arrives. It never changes. */
    public synchronized int slot(long issue) {
        int slot = slots.computeIfAbsent(issue, id -> slots.size());
        if (slot / PAGE == pages.size()) {
            pages.add(new Page());
        }
        return slot;
    }

    public synchronized void put(long issue, Embedding embedding) {
        int slot = slot(issue);
        Page page = pages.get(slot / PAGE);
        page.bytes.put(slot % PAGE * Embedding.DIMENSIONS, embedding.bytes());
        System.arraycopy(embedding.signs(), 0, page.signs, slot % PAGE * Embedding.SIGN_WORDS, Embedding.SIGN_WORDS);
        page.filled[slot % PAGE] = true;
    }

    /** Forgets every embedding. The slots stay. */
    public synchronized void clear() {
        pages.forEach(page -> Arrays.fill(page.filled, false));
    }

    public synchronized @Nullable Embedding at(int slot) {
        Page page = pages.get(slot / PAGE);
        if (!page.filled[slot % PAGE]) {
            return null;
        }
        byte[] components = new byte[Embedding.DIMENSIONS];
        page.bytes.get(slot % PAGE * Embedding.DIMENSIONS, components);
        return new Embedding(components);
    }

    /** For each slot, its similarity to the query within about 0.1, or NaN where no embedding has arrived. */
    public float[] estimate(Embedding query, int[] wanted) {
        Page[] known;
        synchronized (this) {
            known = pages.toArray(Page[]::new);
        }
        // Unlocked: signs that are being replaced can only give a worse estimate.
        long[] signs = query.signs();
        float[] estimates = new float[wanted.length];
        for (int i = 0; i < wanted.length; i++) {
            Page page = known[wanted[i] / PAGE];
            int row = wanted[i] % PAGE;
            int differing = 0;
            for (int word = 0; word < Embedding.SIGN_WORDS; word++) {
                differing += Long.bitCount(signs[word] ^ page.signs[row * Embedding.SIGN_WORDS + word]);
            }
            estimates[i] = page.filled[row] ? COSINE_BY_DISTANCE[differing] : Float.NaN;
        }
        return estimates;
    }
}
