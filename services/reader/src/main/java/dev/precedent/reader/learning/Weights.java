package dev.precedent.reader.workaround;

import dev.precedent.reader.catalog.DataFile;

/** The learnt weights, in one open-addressed array: a remark looks up some hundred features, most of them cold. */
public final class Weights implements Judge.Scale {
    public static final DataFile FILE = DataFile.bundled(Weights.class, "weights.txt");

    private static final int SLOT = 1 + Judge.WEIGHTS_OF_A_FEATURE;

    /** Each slot holds a feature's fingerprint, then its weights in hundredths. */
    private final long[] slots;

    private final int mask;

    /** Reads the file that the trainer writes. */
    public Weights(DataFile table) {
        var entries = table.entries();
        mask = 4 * Integer.highestOneBit(entries.size() + 1) - 1;
        slots = new long[SLOT * (mask + 1)];
        for (var entry : entries) {
            var fields = entry.text().split(" ", SLOT);
            long fingerprint = Feature.parse(fields[SLOT - 1]).fingerprint();
            int slot = slotOf(fingerprint);
            slots[slot] = fingerprint;
            for (int at = 1; at < SLOT; at++) {
                slots[slot + at] = Integer.parseInt(fields[at - 1]);
            }
        }
    }

    @Override
    public void add(double[] sum, Feature feature) {
        int slot = slotOf(feature.fingerprint());
        for (int at = 1; at < SLOT; at++) {
            sum[at - 1] += slots[slot + at] / 100.0;
        }
    }

    /** Its own slot, or else an empty one. */
    private int slotOf(long fingerprint) {
        int place = (int) (fingerprint >>> Integer.SIZE) & mask;
        while (slots[SLOT * place] != 0 && slots[SLOT * place] != fingerprint) {
            place = (place + 1) & mask;
        }
        return SLOT * place;
    }
}
