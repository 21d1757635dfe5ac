package dev.precedent.reader.text;

import java.util.regex.Pattern;

/** Tells what a person wrote from what a program printed, where no fence says so. */
public final class LineShape {
    private static final int INSPECTED = 300;
    private static final int MOST_SLASHES_IN_PROSE = 9;
    private static final Pattern PROMPT = Pattern.compile(
            "(?:\\([\\w.-]++\\) )?(?:\\[[\\w.-]++@[^\\]]{1,60}+]|[\\w.-]++@[\\w.-]++[:\\s][^\\s$#%]*+ ?)?[$%❯] "
                    + "|\\[?root@[^#]{1,60}+# |(?:PS )?[A-Z]:\\\\[^>]{0,80}+> ?");
    private static final Pattern PRINTED_START = Pattern.compile(
            "\\[[^\\]]{1,80}+](?![(\\[a-z])|#\\d{1,3}(?::| ++0x|  | \\d| \\w++ \\()|# |==|\\*\\*\\* (?!This )"
                    + "|at [\\w.$/<>]++ ?\\(|File \"|Traceback|Caused by:|npm (?:ERR|WARN|error)|\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:"
                    + "|(?:[Ff]atal error|[Ee]rror|ERROR|FATAL|panic|[Ww]arning|WARNING|WARN|INFO|DEBUG)(?::|\\[| [A-Z\\[])"
                    + "|[\\w.]{1,80}(?:Error|Exception)(?::|$)|\\d{1,3}\\) \\S++/|\\.?/[\\w.-]++[/:]\\S*+(?:$|:| [\\[(])|[\\w-]++ ++\\| ");
    private static final Pattern LOCATION =
            Pattern.compile("0x\\p{XDigit}{4}|\\.(?:c|cc|cpp|h|java|go|rs|py|js)(?::\\d| line \\d)");

    private LineShape() {}

    /** Where the command begins, if the line opens with a shell's prompt; else -1. */
    public static int afterPrompt(String text, int start, int end) {
        if (!holdsAny(text, start, Math.min(end, start + INSPECTED), "$%#>❯")) {
            return -1;
        }
        var prompt = PROMPT.matcher(text).region(start, Math.min(end, start + INSPECTED));
        return prompt.lookingAt() ? prompt.end() : -1;
    }

    /** A cheap test to run before a pattern that needs one of these characters. */
    public static boolean holdsAny(String text, int start, int end, String characters) {
        for (int i = 0; i < characters.length(); i++) {
            if (text.indexOf(characters.charAt(i), start, end) >= 0) {
                return true;
            }
        }
        return false;
    }

    static boolean printed(String text, int start, int end) {
        int limit = Math.min(end, start + INSPECTED);
        if (afterPrompt(text, start, end) >= 0
                || PRINTED_START.matcher(text).region(start, limit).lookingAt()) {
            return true;
        }
        return !spoken(text, start, end)
                && (inColumns(text, start, limit)
                        || isCompilerLine(text, start, limit)
                        || LOCATION.matcher(text).region(start, limit).find());
    }

    /** Whether the line has the small words that sentences have and logs mostly lack. */
    static boolean spoken(String text, int start, int end) {
        int small = 0;
        int words = 0;
        int limit = Math.min(end, start + INSPECTED);
        for (int at = start; at < limit && small < 3; words++) {
            int wordEnd = at;
            while (wordEnd < limit && text.charAt(wordEnd) != ' ') {
                wordEnd++;
            }
            if (wordEnd - at <= 5 && Words.SPOKEN.has(Words.lower(text, at, wordEnd))) {
                small++;
            }
            at = wordEnd + 1;
        }
        return small >= 3 || (small > 0 && words <= small * 6);
    }

    private static boolean inColumns(String text, int start, int end) {
        for (int at = start; at + 2 < end; at++) {
            if (text.charAt(at) == '\t' || text.startsWith("   ", at)) {
                return true;
            }
        }
        return false;
    }

    /** A build's log repeats long commands that are all paths and options. */
    private static boolean isCompilerLine(String text, int start, int end) {
        int slashes = 0;
        for (int at = start; at < end; at++) {
            slashes += text.charAt(at) == '/' ? 1 : 0;
        }
        return slashes > MOST_SLASHES_IN_PROSE && text.indexOf(' ', start, end) > 0 && !text.startsWith("http", start);
    }
}
