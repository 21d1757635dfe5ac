package dev.precedent.reader.learning;

/** One trait of some words, in parts so that no text has to be joined while reading. The last two may be empty. */
public record Feature(String name, String value, String context) {
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    static Feature parse(String written) {
        var parts = (written + "\t\t").split("\t", -1);
        return new Feature(parts[0], parts[1], parts[2]);
    }

    /** Never 0. */
    long fingerprint() {
        return (((name.hashCode() * MIXER + value.hashCode()) * MIXER + context.hashCode()) * MIXER) | 1;
    }

    /** As the file of weights has it. */
    public String written() {
        return String.join("\t", name, value, context).stripTrailing();
    }
}
