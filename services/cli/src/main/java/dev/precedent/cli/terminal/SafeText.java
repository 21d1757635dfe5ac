package dev.precedent.cli.terminal;

/** Keeps stored text from steering a terminal. */
public final class SafeText {
    private SafeText() {}

    /** Drops colour codes, which pasted logs are full of, and shows other controls as a replacement mark. */
    public static String of(String text) {
        var safe = new StringBuilder(text.length());
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == '\033' && text.startsWith("[", at)) {
                at = endOfSequence(text, at + 1);
            } else if (c == '\r') {
                safe.append(text.startsWith("\n", at) ? "" : "\n");
            } else {
                safe.append(c != '\n' && c != '\t' && steers(c) ? '\uFFFD' : c);
            }
        }
        return safe.toString();
    }

    public static String oneLine(String text) {
        return of(text).replace('\n', ' ').replace('\t', ' ').strip();
    }

    /** True for control characters, and for the marks that make text read in another order than it is stored. */
    public static boolean steers(int c) {
        return Character.isISOControl(c) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }

    private static int endOfSequence(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '?') {
            at++;
        }
        return at < text.length() && Character.isLetter(text.charAt(at)) ? at + 1 : at;
    }
}
