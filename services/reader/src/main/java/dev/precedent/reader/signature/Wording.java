package dev.precedent.reader.signature;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A message without what varies from run to run.
 *
 * @param codes the small numbers that tell faults apart, which stay in the text as well
 */
record Wording(String text, List<String> codes) {
    private static final int LONGEST = 240;

    private static final String CODE =
            "(?i:\\b(?<name>errno|vend(?:or)?(?:[ _]err(?:or)?)?|synd(?:rome)?|opcode|status|signal|sqlstate|xid"
                    + "|(?:return|exit|error)[ _]?(?:code|value|status)|code|error|err|returned|retval|ret|rc|severe))"
                    + " ?[=:(]? *+(?<value>-?(?:0x\\p{XDigit}{1,8}+|\\d{1,5}+))(?![\\w:]|\\.\\d)"
                    + "(?!(?<=(?i:error): {1,2}\\d{1,5}) [a-z])";
    private static final Pattern VARIABLE = Pattern.compile(String.join(
            "|",
            CODE,
            "(?<diagnostic>\\b(?:E\\d{4}|TS\\d{4,5}|CS?\\d{4}|LNK\\d{4}|ORA-\\d{5})\\b)",
            "(?<url>\\b[a-z]{2,12}+://[^\\s'\")]++)",
            "(?<path>(?<![\\w/.:>-])(?:[A-Z]:\\\\|file:/|~?/|\\.{1,2}/|[\\w.-]++/(?=[\\w./-]*\\.[a-z]{1,4}\\b))[\\w.+@=~/\\\\-]++)(?::\\d++){0,2}",
            "(?<place>(?<=\\.[a-z]{1,4})(?::\\d++){1,2})",
            "(?<ip>\\b\\d{1,3}(?:\\.\\d{1,3}){3}(?::\\d++|<\\d++>)?)",
            "(?<host>(?<=\\b(?:[Oo]n host|[Oo]n node|to host|from host|host=|hostname=|[Hh]ost:|node=) ?)[\\w.-]++"
                    + "|(?<![\\w.-])[a-z][a-z\\d.-]*+(?<!\\.(?:c|cc|cpp|h|py|rs|go|js|java)):\\d{4,5}+\\b)",
            "(?<address>\\b0x\\p{XDigit}{3,}+\\b|(?<=@)\\p{XDigit}{5,}+\\b)",
            "(?<id>\\b\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\b|\\b(?=[a-f]*+\\d)(?=\\d*+[a-f])[0-9a-f]{7,}+\\b(?:-[a-z\\d]{5}\\b)?)",
            "(?<number>(?<![\\w-]|\\w\\.)(?!0x)\\d++(?:[.:-]\\d++)*+|(?<=[\\w-])\\d{4,}+)"));

    /** Where an assertion's source text ends. */
    private static final Pattern RUN_TIME_VALUES =
            Pattern.compile("['\\u2019)] failed|, function |\\(-?\\d++ vs\\.|\\bline \\d");

    private static final Pattern SCRATCH = Pattern.compile("(?i)/(?:tmp|temp|shm|scratch|proc)/");
    private static final Pattern FILE = Pattern.compile("[\\w+.-]+\\.[a-z]{1,5}(?:\\.\\d++)*+");
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cc}\\p{Cs}]++");

    /** With {@code literal}, small numbers are part of the source text, as in an assertion or a test's name. */
    static Wording of(String message, boolean literal) {
        var codes = new ArrayList<String>();
        String printed = message.replace("PMPI_", "MPI_");
        var values = RUN_TIME_VALUES.matcher(printed);
        int sourceEnd = !literal ? 0 : values.find() ? values.start() : printed.length();
        String text = VARIABLE.matcher(printed)
                .replaceAll(found -> Matcher.quoteReplacement(replace(found, found.start() < sourceEnd, codes)));
        return new Wording(
                shortened(SPACE.matcher(text).replaceAll(" ").strip(), LONGEST),
                codes.stream().distinct().toList());
    }

    static String shortened(String text, int longest) {
        return text.codePointCount(0, text.length()) <= longest
                ? text
                : text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "\u2026";
    }

    private static String replace(MatchResult found, boolean literal, List<String> codes) {
        if (found.group("name") != null) {
            codes.add(codeName(found.group("name")) + "=" + found.group("value").toLowerCase(Locale.ROOT));
            return found.group();
        }
        if (found.group("diagnostic") != null) {
            codes.add("code=" + found.group());
            return found.group();
        }
        if (found.group("path") != null) {
            return file(found.group("path"));
        }
        if (found.group("number") != null) {
            return literal && found.group().length() < 4 ? found.group() : "N";
        }
        for (String kind : List.of("url", "ip", "host", "address", "id")) {
            if (found.group(kind) != null) {
                return "<" + kind + ">";
            }
        }
        return "";
    }

    /** A file's name is worth keeping, but not its folder, nor a name that was made up for one run. */
    private static String file(String path) {
        String name = FrameNames.baseName(path);
        boolean madeUp = SCRATCH.matcher(path).find()
                && (name.startsWith("tmp") || name.chars().anyMatch(Character::isDigit));
        return !madeUp && FILE.matcher(name).matches() ? name : "<path>";
    }

    private static String codeName(String printed) {
        String name = printed.toLowerCase(Locale.ROOT);
        if (name.startsWith("vend")) {
            return "vendor";
        }
        if (name.startsWith("synd")) {
            return "syndrome";
        }
        if (name.startsWith("exit")) {
            return "exit";
        }
        if (name.startsWith("ret") || name.equals("rc")) {
            return "return";
        }
        return name.startsWith("err") && !name.equals("errno") ? "error" : name;
    }
}
