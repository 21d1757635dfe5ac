package dev.precedent.reader.text;

/**
 * A paragraph, a list item or a heading, or else one line of a table or of output.
 *
 * @param group shared by the items of one list, the rows of one table and the lines of one paste
 */
public record Block(Kind kind, int start, int end, int group) {
    /** {@code QUOTE} holds words that are not the author's own. {@code UNTICKED} is a checklist item left empty. */
    public enum Kind {
        PROSE,
        ITEM,
        UNTICKED,
        HEADING,
        ROW,
        OUTPUT,
        QUOTE
    }
}
