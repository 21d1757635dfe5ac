package dev.precedent.reader.learning;

import dev.precedent.reader.catalog.DataFile;

/** Learnt weights, in one open-addressed array: a judgement looks up some hundred features, most of them cold. */
public final class Weights implements Scale {
    /** Each slot holds a feature's fingerprint, then its weights in hundredths. */
    private final long[] slots;

    private final int slotSize;
    private final int mask;

    /** Reads a file that the trainer wrote, with {@code width} weights for each feature. */
    public Weights(DataFile table, int width) {
        var entries = table.entries();
        slotSize = 1 + width;
        mask = 4 * Integer.highestOneBit(entries.size() + 1) - 1;
        slots = new long[slotSize * (mask + 1)];
        for (var entry : entries) {
            var fields = entry.text().split(" ", slotSize);
            long fingerprint = Feature.parse(fields[width]).fingerprint();
            int slot = slotOf(fingerprint);
            slots[slot] = fingerprint;
            for (int at = 1; at < slotSize; at++) {
                slots[slot + at] = Integer.parseInt(fields[at - 1]);
            }
        }
    }

    @Override
    public void add(double[] sum, Feature feature) {
        int slot = slotOf(feature.fingerprint());
        for (int at = 1; at < slotSize; at++) {
            sum[at - 1] += slots[slot + at] / 100.0;
        }
    }

    /** Its own slot, or else an empty one. */
    private int slotOf(long fingerprint) {
        int place = (int) (fingerprint >>> Integer.SIZE) & mask;
        while (slots[slotSize * place] != 0 && slots[slotSize * place] != fingerprint) {
            place = (place + 1) & mask;
        }
        return slotSize * place;
    }
}
