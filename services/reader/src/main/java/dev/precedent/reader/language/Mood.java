package dev.precedent.reader.language;

/** Whether a clause reports something. Only a {@code STATED} one is evidence. */
public enum Mood {
    STATED,
    ASKED,
    SUGGESTED,
    SUPPOSED,
    /** Under a heading such as "Expected behaviour". */
    EXPECTED,
    UNTRIED
}
