package dev.precedent.search.index;

import java.util.regex.Pattern;

/** Text as it is searched and quoted. */
public final class PlainText {
    private static final char ESCAPE = 0x1B;
    private static final Pattern TERMINAL_CODE = Pattern.compile("\\e(?:\\[[0-?]{0,64}[ -/]?[@-~]|\\([A-Z])");

    private PlainText() {}

    /** On one line, without terminal colours, control characters or runs of spaces. */
    public static String of(String text) {
        var chars = withoutTerminalCodes(text).toCharArray();
        int length = 0;
        for (char next : chars) {
            if (next > ' ') {
                chars[length++] = next;
            } else if (length > 0 && chars[length - 1] != ' ') {
                chars[length++] = ' ';
            }
        }
        return new String(chars, 0, length > 0 && chars[length - 1] == ' ' ? length - 1 : length);
    }

    public static String withoutTerminalCodes(String text) {
        return text.indexOf(ESCAPE) < 0 ? text : TERMINAL_CODE.matcher(text).replaceAll("");
    }

    /** Where to cut at or shortly before {@code limit}: at a space if one is near, and never within a character. */
    public static int cut(String text, int limit, int slack) {
        if (limit >= text.length()) {
            return text.length();
        }
        for (int at = limit; at > 0 && at > limit - slack; at--) {
            if (text.charAt(at) == ' ') {
                return at;
            }
        }
        return limit > 0 && Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
    }
}
