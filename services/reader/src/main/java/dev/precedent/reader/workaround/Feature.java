package dev.precedent.reader.workaround;

/** One trait of a remark, in parts so that no text has to be joined while reading. The last two may be empty. */
public record Feature(String name, String value, String context) {
    static Feature parse(String written) {
        var parts = (written + "\t\t").split("\t", -1);
        // Most parts are constants in the code, which then compare at once.
        return new Feature(parts[0].intern(), parts[1].intern(), parts[2].intern());
    }

    /** As the file of weights has it. */
    public String written() {
        return String.join("\t", name, value, context).stripTrailing();
    }
}
