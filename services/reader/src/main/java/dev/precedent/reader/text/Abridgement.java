package dev.precedent.reader.text;

import java.util.Arrays;

/** Blanks the middle of a post with very many lines, since the Markdown parser keeps some hundred bytes for each. */
final class Abridgement {
    private static final int FIRST_LINES = 8000;
    private static final int LAST_LINES = 2000;

    private Abridgement() {}

    static void apply(char[] text) {
        int from = 0;
        for (int lines = 0; from < text.length && lines < FIRST_LINES; from++) {
            lines += text[from] == '\n' ? 1 : 0;
        }
        int to = text.length;
        for (int lines = 0; to > from && lines <= LAST_LINES; ) {
            lines += text[--to] == '\n' ? 1 : 0;
        }
        if (to <= from) {
            return;
        }
        int unpaired = -1;
        for (int at = from; at + 3 < to; at++) {
            if (text[at - 1] == '\n' && text[at] == '`' && text[at + 1] == '`' && text[at + 2] == '`') {
                unpaired = unpaired < 0 ? at : -1;
            }
        }
        Arrays.fill(text, from, to, ' ');
        // The last lines must stay inside or outside a fence, as they were.
        if (unpaired >= 0) {
            "\n```\n".getChars(0, "\n```\n".length(), text, unpaired - 1);
        }
    }
}
