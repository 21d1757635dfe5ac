package dev.precedent.reader.signature;

import java.util.regex.Pattern;

/**
 * One line of a log, without colours, markup and the prefixes that launchers, loggers and CI put before it.
 *
 * @param source the rank, process or container that the prefix named, or empty
 * @param level the log level in the prefix
 * @param start where the raw line begins in the text
 */
record Line(String text, String source, Level level, int index, int start, int end) {

    enum Level {
        NONE,
        ROUTINE,
        ERROR
    }

    /** The look-ahead spares most characters the many alternatives. */
    private static final Pattern DECORATION = Pattern.compile(
            "(?=[^\\w .])(?:(?:[\\x1b\\ufffd\\u241b]|\\^\\[|\\\\(?:033|x1b|u001b))\\[[\\d;?]{0,20}[A-Za-z]|\\[(?:\\d{1,2};){0,4}\\d{1,2}m"
                    + "|\\{(?:code|noformat|quote|html|panel|color)(?::[^}]{0,80})?}|\\{\\{\\{|}}}|```\\w{0,12}+(?=\\s*+$)|```"
                    + "|</?(?:pre|code|p|div|span|b|tt|blockquote|details|summary)(?: [^<>]{0,120})?>|[\\x00\\ufeff\\u200b])");

    private static final String TIME = "\\d\\d?:\\d\\d:\\d\\d(?:[.,:]\\d{1,9})?(?:Z| ?[+-]\\d\\d:?\\d\\d| UTC| [AP]M)?";
    private static final String DATE =
            "(?:\\d{2,4}[-/]\\d\\d(?:[-/]\\d{2,4})?[T ]|(?:[A-Z][a-z]{2} ){1,2} ?\\d\\d?,? (?:\\d{4} )?)";
    private static final Pattern PREFIX = Pattern.compile("\\s*+(?:"
            + String.join(
                    "|",
                    "[>|*\\u2022](?=[\\s>])",
                    "\\[?" + DATE + "?" + TIME + "]?:?",
                    "\\[ *\\d+\\.\\d+s?]|\\d+\\.\\d+s:|#\\d+ \\d+\\.\\d+ ",
                    "(?:##)?\\[(?<boxed>(?i:trace|debug|info|warn|warning|error|fatal|severe)) *](?: ?:)?",
                    "(?<level>TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|SEVERE)(?= ++[\\[\\w.-]*[\\[.:-]| :) ?:?",
                    "(?<letter>[VDIWEF])(?:/[\\w.$-]+ *(?:\\( *\\d+\\))?:|\\d{4} " + TIME + " +\\d+ \\S+])",
                    "(?<source>\\[\\d+,\\d+](?=<std)|\\[[\\w.-]+:[\\w:]+ *]|\\[(?:rank|default|cli_)?\\d+](?! +\\S+\\[0x)"
                            + "|\\d{1,6}:(?= )(?! +0x)(?! +[\\w<]\\S*::)(?! +(?:rust_|core|main$))|==\\d+==|[\\w.-]+[_-]\\d+ +\\|"
                            + "|\\(\\w[\\w ]{0,30} pid=\\d+[^)]{0,30}\\)|[\\w.-]+:\\d+:\\d+ \\[\\d+]|[\\w.-]+(?=: \\[rank\\d)):?",
                    "<std(?:err|out)>:",
                    "(?:\\S+ )?[\\w./-]+\\[\\d+(?::\\w+)?]:? |(?:\\S+ )?kernel:",
                    "\\[(?! *\\d+])[A-Za-z][^\\[\\]]{0,70}]:?(?=[\\s\\[])",
                    "[\\w.]++:(?=\\s*+$|\\s++at [\\w$]++\\.| Caused by: )(?<!Error:|Exception:|error:|ERROR:|failed:)",
                    "\\(GTL DEBUG: \\d+\\)|E {3}|- ")
            + ")");
    private static final int MOST_PREFIXES = 8;

    static Line clean(String raw, int index, int start, int end) {
        String text = DECORATION.matcher(unescape(raw)).replaceAll("").replace('\u00a0', ' ');
        var prefix = PREFIX.matcher(text);
        String source = "";
        var level = Level.NONE;
        int from = 0;
        for (int n = 0; n < MOST_PREFIXES && prefix.region(from, text.length()).lookingAt(); n++) {
            from = prefix.end();
            if (source.isEmpty() && prefix.group("source") != null) {
                source = prefix.group("source");
            }
            for (String group : new String[] {"boxed", "level", "letter"}) {
                if (prefix.start(group) >= 0) {
                    level = "EeFfSs".indexOf(text.charAt(prefix.start(group))) >= 0 ? Level.ERROR : Level.ROUTINE;
                }
            }
        }
        return new Line(withoutBackticks(text.substring(from).strip()), source, level, index, start, end);
    }

    Line withText(String other) {
        return new Line(other, source, level, index, start, end);
    }

    private static String withoutBackticks(String text) {
        return text.length() > 2 && text.charAt(0) == '`' && text.indexOf('`', 1) == text.length() - 1
                ? text.substring(1, text.length() - 1)
                : text;
    }

    private static String unescape(String html) {
        return html.indexOf('&') < 0
                ? html
                : html.replace("&lt;", "<")
                        .replace("&gt;", ">")
                        .replace("&quot;", "\"")
                        .replace("&#39;", "'")
                        .replace("&nbsp;", " ")
                        .replace("&amp;", "&");
    }
}
