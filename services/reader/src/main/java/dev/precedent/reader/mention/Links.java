package dev.precedent.reader.mention;

import dev.precedent.domain.fact.Reference;
import dev.precedent.reader.text.Words;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds web addresses, and references to other issues in the forms that trackers use. */
final class Links {
    private static final int LONGEST = 500;
    private static final Pattern URL = Pattern.compile("https?://[^\\s<>()\\[\\]`\"|]*[^\\s<>()\\[\\]`\"|.,:;!?']");
    private static final Pattern NUMBERED_PAGE =
            Pattern.compile("/([\\w.-]{1,100}+)(?:/-)?/(?:issues|pull|merge_requests|ticket)/(\\d{1,9})\\b");
    private static final Pattern JIRA_PAGE = Pattern.compile("/browse/(([A-Z][A-Z0-9]{1,14}+)-\\d{1,9})\\b");
    private static final Pattern SHORT =
            Pattern.compile("(?:(?:[\\w.-]{1,60}+/)?([\\w.-]{2,60}+))?#(\\d{1,9})(?![\\w:])");
    private static final Pattern JIRA_KEY = Pattern.compile("([A-Z]{2,15}+)-[1-9]\\d{2,8}+(?![\\w-]|\\.\\d)");
    private static final Pattern STANDARD =
            Pattern.compile("SHA|AES|RSA|ISO|RFC|CVE|CWE|UTF|AVX|JSR|JEP|PEP|IEEE|ORA|CP|HDR|RTX|GTX|MI");

    private Links() {}

    static @Nullable Token at(String text, int start, int end, boolean typed) {
        int limit = Math.min(end, start + LONGEST);
        if (text.startsWith("http", start)) {
            var url = URL.matcher(text).region(start, limit);
            return url.lookingAt() ? ofUrl(url.group(), start, url.end()) : null;
        }
        if (!typed) {
            return null;
        }
        int sign = start;
        while (sign < limit && text.charAt(sign) > ' ' && text.charAt(sign) != '#') {
            sign++;
        }
        if (sign < limit && text.charAt(sign) == '#') {
            var brief = SHORT.matcher(text).region(start, limit);
            if (brief.lookingAt()) {
                var project = brief.group(1);
                boolean own = project == null || Words.everyday(project.toLowerCase(Locale.ROOT));
                return token(own ? null : project, brief.group(2), null, start, brief.end());
            }
        }
        if (Character.isUpperCase(text.charAt(start)) && text.indexOf('-', start, sign) > 0) {
            var key = JIRA_KEY.matcher(text).region(start, limit);
            if (key.lookingAt() && !STANDARD.matcher(key.group(1)).matches()) {
                return token(key.group(1), key.group(), null, start, key.end());
            }
        }
        return null;
    }

    private static Token ofUrl(String url, int start, int end) {
        var numbered = NUMBERED_PAGE.matcher(url);
        if (numbered.find()) {
            return token(numbered.group(1), numbered.group(2), url, start, end);
        }
        var jira = JIRA_PAGE.matcher(url);
        return jira.find()
                ? token(jira.group(2), jira.group(1), url, start, end)
                : new Token(Token.Kind.OPAQUE, "LINK", start, end, false, null);
    }

    private static Token token(@Nullable String project, String ref, @Nullable String url, int start, int end) {
        var key = project == null ? null : project.toLowerCase(Locale.ROOT);
        return Token.of(
                new Mention.Issue(new Reference(Reference.Relation.MENTIONS, key, ref, url)), start, end, false);
    }
}
