package dev.precedent.reader.mention;

import dev.precedent.reader.mention.Mention.Form;
import dev.precedent.reader.text.Words;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a line of configuration or a call that somebody typed into a sentence without backticks. */
final class Unquoted {
    private static final String LITERAL = "(?:[Tt]rue|[Ff]alse|\\d++(?![.]\\d)|\"[\\w.-]{1,40}+\")(?![\\w%])";
    private static final Pattern SPACED_PAIR =
            Pattern.compile("(?:[A-Za-z][\\w.-]{2,60}+ = |\"[\\w.-]{2,60}+\": )" + LITERAL
                    + "|(?:[a-z]|[A-Z][a-z]++[A-Z])[\\w.-]{2,60}+: (?:true|false)\\b|[A-Za-z]++[._][\\w.-]{2,60}+ = [a-z][\\w-]*+(?!\\.\\w)"
                    + "|[a-z]++[.-][a-z.-]{2,60}+: \\d++[a-z]{1,3}\\b");
    private static final Pattern CALL =
            Pattern.compile("(?=\\w*?(?:_|[a-z][A-Z]))\\w{4,60}+\\(" + LITERAL + "\\)(?!:|\\.\\.)");

    private Unquoted() {}

    static @Nullable Token at(String text, int start, int chunkEnd, int limit) {
        boolean call = text.indexOf('(', start, chunkEnd) > start;
        boolean pair = chunkEnd > start && (text.startsWith(" = ", chunkEnd) || text.startsWith(": ", chunkEnd - 1));
        if (!call && !pair) {
            return null;
        }
        var found = (call ? CALL : SPACED_PAIR).matcher(text).region(start, limit);
        return found.lookingAt() && !Words.COMMON.has(text.substring(start, chunkEnd))
                ? Settings.token(call ? Form.SNIPPET : Form.ASSIGNMENT, found.group(), start, found.end())
                : null;
    }
}
