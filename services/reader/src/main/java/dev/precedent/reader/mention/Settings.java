package dev.precedent.reader.mention;

import dev.precedent.reader.mention.Mention.Form;
import dev.precedent.reader.text.Words;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds variables, options and commands, in or out of backticks. */
final class Settings {
    private static final int LONGEST = 200;
    private static final int COMMAND_WORDS = 7;
    private static final String VALUE = "(\"[^\"\\n]{0,150}+\"|'[^'\\n]{0,150}+'|[^\\s=`\"'][^\\s`\"']*+)";
    private static final String VARIABLE = "\\$?([A-Z][A-Z0-9]*+_\\w++)";
    private static final Pattern ASSIGNMENT = Pattern.compile("\\$?([A-Za-z_][\\w.:*-]++)=" + VALUE);
    private static final Pattern SPELT_OUT =
            Pattern.compile(VARIABLE + "`?(?: (?:env(?:ironment)? )?var(?:iable)?)? (?:=|to|set to) `?" + VALUE);
    private static final Pattern OPTION = Pattern.compile("(?:--?|\\+\\+)[A-Za-z](?:=\"[^\"\\n]*+\"|[^\\s`\"'}])*+");
    private static final Pattern CONFIG_LINE = Pattern.compile(
            "\"?[A-Za-z][\\w.-]*+\"?(?: = |: )(?:[^\\s;(]++|\"[^\"]*+\",?)|<(?!name>|value>)[\\w.-]++>.++");
    private static final Pattern SET_STATEMENT =
            Pattern.compile("(?i:set(?: session| global)?) ('?[\\w.:-]{3,100}+'? ?= ?[^\\s;]{1,80}+);?");
    private static final Pattern CEILING = Pattern.compile("[A-Za-z][\\w.-]*+ ?(?:<=?|!=) ?\\d[\\d.]*+");
    private static final Pattern NAMES_VERSION = Pattern.compile(
            "(?:==|[\\w)][@/:=-]v?|[a-z] v?)\\d++\\.\\d|[a-z]@\\^?\\d|^v?\\d++\\.\\d|^nvm |: v?\\d++\\.\\d++\\.\\d");
    private static final Pattern PREAMBLE = Pattern.compile("^(?:\\$ |sudo )++");
    private static final Pattern PIN = Pattern.compile("[a-z][a-z0-9-]*+=\\d++(?:\\.\\d++){1,2}");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]++");

    /** Somebody's signature, a file's mode, a patch's header or a dash. */
    private static final Pattern NO_OPTION = Pattern.compile("-[A-CE-VYZ][a-z]{2,}|-[rwx-]{9}.?|--git|.*--");

    private static final Pattern REBOOT = Pattern.compile("(?i)reboot(?:s|ed|ing)?\\b");

    private static final Set<String> PROGRAMS_WITH_VERBS = Words.COMMAND.all().stream()
            .filter(command -> command.contains("."))
            .map(command -> command.substring(0, command.indexOf('.')))
            .collect(Collectors.toSet());

    private Settings() {}

    /** The setting that begins at {@code start}, if one does. */
    static @Nullable Token at(String text, int start, int end, boolean inCode) {
        int limit = Math.min(end, start + LONGEST);
        int chunkEnd = chunkEnd(text, start, limit);
        char first = text.charAt(start);
        if (first == '-' || first == '+') {
            return option(text, start, limit, inCode);
        }
        var unquoted = Unquoted.at(text, start, chunkEnd, limit);
        if (unquoted != null) {
            return unquoted;
        }
        if (text.indexOf('=', start, chunkEnd) > 0) {
            return assignment(ASSIGNMENT, text, start, limit);
        }
        if (text.indexOf('_', start, chunkEnd) > 0) {
            return spelledOut(text, start, limit);
        }
        return command(text, start, chunkEnd, limit);
    }

    /** The one token that a piece of inline code stands for; null if it is to be read word by word. */
    static @Nullable Token ofCode(String text, int start, int end) {
        var code = text.substring(start, end).strip();
        var statement = SET_STATEMENT.matcher(code);
        if (statement.matches()) {
            return token(Form.ASSIGNMENT, statement.group(1), start, end);
        }
        if (code.isEmpty() || Words.BRANCH.has(code)) {
            return null;
        }
        boolean sprawls = code.length() > LONGEST && !Words.LAUNCHER.has(code.split(" ", 2)[0]);
        if (sprawls || code.endsWith(";") || code.endsWith("{")) {
            return new Token(Token.Kind.OPAQUE, "CODE", start, end, false, null);
        }
        if (CEILING.matcher(code).matches()) {
            return token(Form.COMMAND, code, start, end);
        }
        var line = PREAMBLE.matcher(code).replaceFirst("");
        var words = line.split(" ", 3);
        var pair = words.length > 1 ? words[0] + "." + words[1] : "";
        boolean setting =
                OPTION.matcher(line).lookingAt() || ASSIGNMENT.matcher(line).lookingAt();
        boolean launches = (Words.LAUNCHER.has(pair) || Words.LAUNCHER.has(words[0]))
                && (line.contains(" -") || line.contains("="))
                && !line.contains(" -m ");
        if (setting || launches) {
            boolean oneOption = line.startsWith("-")
                    && line.indexOf(" -") < 0
                    && words.length > 1
                    && !Words.PASSES_VARIABLE.has(words[0]);
            return oneOption ? token(Form.OPTION, line, start, end) : null;
        }
        boolean command = Words.COMMAND.has(words[0]) || Words.COMMAND.has(pair);
        if (!command && reportsError(code)) {
            return new Token(Token.Kind.OPAQUE, "OUTPUT", start, end, false, null);
        }
        if (line.chars().anyMatch(Character::isDigit)
                && NAMES_VERSION.matcher(line).find()) {
            return null;
        }
        boolean configures = CONFIG_LINE.matcher(line).matches();
        return token(command ? Form.COMMAND : configures ? Form.ASSIGNMENT : Form.SNIPPET, line, start, end);
    }

    /** A variable and its value in words: "FOO_BAR to 1". */
    static @Nullable Token spelledOut(String text, int start, int end) {
        return assignment(SPELT_OUT, text, start, Math.min(end, start + LONGEST));
    }

    private static boolean reportsError(String code) {
        return WORD.matcher(code).results().anyMatch(word -> {
            var lower = word.group().toLowerCase(Locale.ROOT);
            return lower.endsWith("exception")
                    || word.group().endsWith("Error")
                    || (Words.ERROR.has(lower) && !lower.equals("timeout") && code.contains(" "));
        });
    }

    private static @Nullable Token assignment(Pattern form, String text, int start, int limit) {
        var found = form.matcher(text).region(start, limit);
        if (!found.lookingAt()) {
            return null;
        }
        int end = trimmed(text, found.start(2), found.end(2));
        var value = text.substring(found.start(2), end);
        boolean prose = text.charAt(found.start(2) - 1) == ' ' && Words.everyday(value) && !Words.VALUE.has(value);
        boolean describes = Words.DESCRIPTIVE.has(found.group(1).toLowerCase(Locale.ROOT))
                || PIN.matcher(text).region(start, end).matches();
        return value.isEmpty() || prose || describes
                ? null
                : token(Form.ASSIGNMENT, found.group(1) + "=" + value, start, end);
    }

    private static @Nullable Token option(String text, int start, int limit, boolean inCode) {
        var found = OPTION.matcher(text).region(start, limit);
        if (!found.lookingAt()) {
            return null;
        }
        int end = trimmed(text, start, found.end());
        var name = text.substring(start, end);
        if (Words.PASSES_VARIABLE.has(name) && end + 1 < limit) {
            var variable = assignment(ASSIGNMENT, text, end + 1, limit);
            if (variable != null) {
                return new Token(variable.kind(), variable.word(), start, variable.end(), false, variable.mention());
            }
        }
        if (NO_OPTION.matcher(name).matches() || isDashedWord(name)) {
            return null;
        }
        int required = name.endsWith("mca") || name.equals("-genv") ? 2 : 0;
        int wanted =
                name.contains("=") || name.startsWith("-X") || name.startsWith("--no-") ? 0 : Math.max(1, required);
        for (int taken = 0; taken < wanted; taken++) {
            int next = argumentEnd(text, end, limit, taken < required, inCode);
            if (next < 0 || text.charAt(end + 1) == '-') {
                break;
            }
            end = next;
        }
        return token(Form.OPTION, text.substring(start, end), start, end);
    }

    /** A word after a bullet or an SQL comment's dashes. */
    private static boolean isDashedWord(String name) {
        var word = Words.lower(name, name.lastIndexOf('-') + 1, name.length());
        return name.lastIndexOf('-') < 2
                && (word.length() > 2 || name.matches("-[A-Z][a-z]"))
                && (Words.FUNCTION.has(word) || word.equals("sudo"));
    }

    private static @Nullable Token command(String text, int start, int chunkEnd, int limit) {
        if (Character.toLowerCase(text.charAt(start)) == 'r') {
            var reboot = REBOOT.matcher(text).region(start, limit);
            if (reboot.lookingAt()) {
                return token(Form.COMMAND, "reboot", start, reboot.end());
            }
        }
        if (chunkEnd + 1 >= limit || chunkEnd - start > "xcode-select".length()) {
            return null;
        }
        var program = text.substring(start, chunkEnd);
        int end = chunkEnd;
        if (!Words.COMMAND.has(program)) {
            if (!PROGRAMS_WITH_VERBS.contains(program)) {
                return null;
            }
            end = trimmed(text, chunkEnd + 1, chunkEnd(text, chunkEnd + 1, limit));
            if (!Words.COMMAND.has(program + "." + text.substring(chunkEnd + 1, end))) {
                return null;
            }
        }
        for (int words = 0; words < COMMAND_WORDS; words++) {
            int next = argumentEnd(text, end, limit, program.equals("systemctl") && words == 0, false);
            if (next < 0) {
                break;
            }
            end = next;
        }
        var line = text.substring(start, end);
        boolean lacksObject =
                end == chunkEnd || line.endsWith(" install") || line.endsWith(" add") || line.endsWith(" get");
        return lacksObject || NAMES_VERSION.matcher(line).find() ? null : token(Form.COMMAND, line, start, end);
    }

    /** The end of the word after {@code from}, unless the sentence goes on there; then -1. */
    private static int argumentEnd(String text, int from, int limit, boolean required, boolean inCode) {
        if (from + 1 >= limit || text.charAt(from) != ' ') {
            return -1;
        }
        int end = trimmed(text, from + 1, chunkEnd(text, from + 1, limit));
        if (end == from + 1) {
            return -1;
        }
        var word = Words.lower(text, from + 1, end);
        char first = word.charAt(0);
        boolean typed = Character.isLetterOrDigit(first) || (word.length() > 1 && "^-/~.$".indexOf(first) >= 0);
        boolean program = first == '.' && inCode;
        boolean spoken =
                ((Words.everyday(word) && WORD.matcher(word).matches()) || word.contains("'") || inflected(word))
                        && !Words.VALUE.has(word);
        return required || (typed && !spoken && !program) ? end : -1;
    }

    private static boolean inflected(String word) {
        return word.length() > 4 && word.endsWith("s") && WORD.matcher(word).matches();
    }

    private static int chunkEnd(String text, int start, int limit) {
        int end = start;
        while (end < limit && text.charAt(end) > ' ' && text.charAt(end) != '`') {
            end++;
        }
        return end;
    }

    /** Leaves the sentence's punctuation behind. */
    private static int trimmed(String text, int start, int end) {
        int stop = end;
        while (stop > start) {
            char last = text.charAt(stop - 1);
            boolean unopened = (last == ')' && text.indexOf('(', start, stop) < 0)
                    || ((last == '\'' || last == '"') && text.indexOf(last, start, stop - 1) < 0);
            boolean emphasis = last == '*' && (text.startsWith("**", stop - 2) || text.startsWith("**", stop - 1));
            if (!unopened
                    && !emphasis
                    && ".,;:!?|~".indexOf(last) < 0
                    && !text.startsWith(";_", stop - 2)
                    && last < 0x2000) {
                break;
            }
            stop--;
        }
        return stop;
    }

    static Token token(Form form, String typed, int start, int end) {
        return Token.of(new Mention.Setting(form, typed), start, end, false);
    }
}
