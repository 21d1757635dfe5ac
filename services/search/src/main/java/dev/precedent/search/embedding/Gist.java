package dev.precedent.search.embedding;

import java.util.regex.Pattern;

/** What the sentence model reads of a report: its title and the start of its body, less markup and noise. */
public final class Gist {
    private static final int READ = 3000;
    private static final int KEPT = 700;
    private static final Pattern NOISE = Pattern.compile(String.join(
            "|",
            "<!--[\\s\\S]{0,600}?-->",
            "</?(?:div|p|br|pre|code|a|ul|ol|li|h\\d|strong|em|b|i|span|img|details|summary)\\b[^<>]{0,300}>",
            "\\{(?:html|code|noformat|quote|panel|color)[^{}]{0,80}}",
            "&#?\\w{2,6};",
            "```\\w*",
            "\\bh[1-6]\\.",
            "https?://\\S+",
            "(?m:^#\\d+)",
            "\\b0x\\p{XDigit}{5,}(?: in\\b)?",
            "\\b\\p{XDigit}{12,}\\b",
            "\\[[\\w.-]+:\\d+[\\d:]*]",
            "\\b\\d{4}-\\d\\d-\\d\\d[ T][\\d:.,]+",
            "(?<![\\w.+-])(?:/[\\w.+-]+){1,12}/",
            "[^\\p{L}\\p{N}\\s.,:'!?-]+",
            "[.,:!?-]{2,}"));
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z]{2})(?=[A-Z][a-z])");

    private Gist() {}

    public static String of(String title, String body) {
        String heading = clean(title);
        String text = clean(body);
        String both = text.startsWith(heading) ? text : heading + ". " + text;
        return start(both, KEPT);
    }

    private static String clean(String text) {
        String plain = NOISE.matcher(start(text, READ)).replaceAll(" ");
        return SPACE.matcher(HUMP.matcher(plain).replaceAll(" "))
                .replaceAll(" ")
                .strip();
    }

    private static String start(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length);
    }
}
