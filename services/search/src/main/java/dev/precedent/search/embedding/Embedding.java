package dev.precedent.search.embedding;

import org.apache.lucene.util.VectorUtil;

/** The meaning of a text as a unit vector, one byte a dimension. */
public final class Embedding {
    public static final int DIMENSIONS = 384;
    static final int SIGN_WORDS = DIMENSIONS / Long.SIZE;

    /** Hardly any component of a unit vector this long passes 127 / 400. */
    private static final float SCALE = 400;

    private final byte[] components;

    public Embedding(byte[] components) {
        if (components.length != DIMENSIONS) {
            throw new IllegalArgumentException("An embedding has " + DIMENSIONS + " bytes, not " + components.length);
        }
        this.components = components;
    }

    static Embedding along(float[] direction) {
        float[] unit = VectorUtil.l2normalize(direction);
        byte[] components = new byte[DIMENSIONS];
        for (int i = 0; i < DIMENSIONS; i++) {
            components[i] = (byte) Math.clamp(Math.round(unit[i] * SCALE), -127, 127);
        }
        return new Embedding(components);
    }

    public byte[] bytes() {
        return components.clone();
    }

    /** The cosine of the angle between the two. */
    public float similarity(Embedding other) {
        return VectorUtil.dotProduct(components, other.components) / (SCALE * SCALE);
    }

    long[] signs() {
        long[] signs = new long[SIGN_WORDS];
        for (int i = 0; i < DIMENSIONS; i++) {
            signs[i / Long.SIZE] |= (components[i] > 0 ? 1L : 0L) << (i % Long.SIZE);
        }
        return signs;
    }
}
