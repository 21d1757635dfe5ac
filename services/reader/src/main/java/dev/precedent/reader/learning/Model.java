package dev.precedent.reader.learning;

import dev.precedent.reader.catalog.DataFile;
import java.util.Locale;

/** The things that the reader has learnt to judge. Each has a file of weights. */
public enum Model {
    WORKAROUNDS(3, "being a workaround, having been tried and having worked"),
    REPORTS(2, "a thread being about a fault, and about something else"),
    STACKS(3, "a version or platform being shown to fail, to work, and neither");

    private final int width;
    private final String meaning;

    Model(int width, String meaning) {
        this.width = width;
        this.meaning = meaning;
    }

    /** How many weights a feature has. */
    public int width() {
        return width;
    }

    /** What those weights count for, in order. */
    public String meaning() {
        return meaning;
    }

    public String fileName() {
        return name().toLowerCase(Locale.ROOT) + ".txt";
    }

    public DataFile bundled() {
        return DataFile.bundled(Model.class, fileName());
    }

    public Scale scale(DataFile table) {
        return new Weights(table, width);
    }
}
