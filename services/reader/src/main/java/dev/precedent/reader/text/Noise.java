package dev.precedent.reader.text;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Blanks out what a reader of the rendered post would not see. Every offset stays where it was. */
final class Noise {
    private static final char ESCAPE = 0x1b;
    /** A colour code, whose escape character pasting often drops or mangles. */
    private static final Pattern COLOUR = Pattern.compile("\\[(?:\\d{1,3}(?:;\\d{1,3}){0,8})?[mK]");

    private static final Pattern TAG = Pattern.compile(
            "</?(?:details|summary|br|hr|p|b|i|em|strong|div|span|ul|ol|li|a|img|sub|sup|h[1-6]|tt|kbd)(?:\\s[^<>]{0,400}+)?/?>");
    private static final Pattern WIKI_TAG = Pattern.compile("\\{(?:html|color|panel)(?::[^{}\\n]{0,80}+)?}");

    private static final Pattern IMAGE = Pattern.compile(
            "!\\[[^\\[\\]\\n]{0,200}+]\\([^()\\s]{0,400}+\\)|![^!\\n]{1,100}?\\.(?:png|jpe?g|gif)[^!\\n]{0,40}+!");

    /** Trac's and HTML's marks for code within one line. */
    private static final Pattern INLINE_CODE =
            Pattern.compile("\\{\\{\\{([^\\n{}]{1,200}+)}}}|<code>([^\\n<]{1,200}+)</code>");

    private Noise() {}

    static String blanked(String body) {
        char[] text = body.toCharArray();
        var colour = COLOUR.matcher(body);
        var tag = TAG.matcher(body);
        var wikiTag = WIKI_TAG.matcher(body);
        var image = IMAGE.matcher(body);
        var code = INLINE_CODE.matcher(body);
        int lastCommentEnd = body.lastIndexOf("-->");
        int at = 0;
        while (at < text.length) {
            char c = text[at];
            int end = at;
            if (c == ESCAPE || c == '\uFFFD') {
                end = colour.region(at + 1, text.length).lookingAt() ? colour.end() : at + 1;
            } else if (c == '[' && at + 1 < text.length && Character.isDigit(text[at + 1])) {
                end = colour.region(at, text.length).lookingAt() ? colour.end() : at;
            } else if (c == '<' && at < lastCommentEnd && body.startsWith("<!--", at)) {
                end = body.indexOf("-->", at) + "-->".length();
            } else if ((c == '<' || c == '{') && code.region(at, text.length).lookingAt()) {
                end = toBackticks(text, code);
            } else if (body.startsWith("'''", at)) {
                end = at + 3;
            } else if (c == '<') {
                end = tag.region(at, text.length).lookingAt() ? tag.end() : at;
            } else if (c == '!') {
                end = image.region(at, text.length).lookingAt() ? image.end() : at;
            } else if (c == body.charAt(at) && isWikiCode(body, at)) {
                text[at] = c == '{' ? ' ' : '`';
                text[++at] = c == '{' ? '`' : ' ';
                end = at;
            } else if (c == '{') {
                end = wikiTag.region(at, text.length).lookingAt() ? wikiTag.end() : at;
            } else {
                text[at] = plain(text[at], at + 1 < text.length && text[at + 1] == '\n');
            }
            Arrays.fill(text, at, end, ' ');
            at = Math.max(end, at + 1);
        }
        Abridgement.apply(text);
        return new String(text);
    }

    /** Jira writes inline code between double braces; three are Trac's fence. */
    private static boolean isWikiCode(String body, int at) {
        char c = body.charAt(at);
        boolean doubled = (c == '{' || c == '}') && at + 1 < body.length() && body.charAt(at + 1) == c;
        return doubled
                && (at == 0 || body.charAt(at - 1) != c)
                && (at + 2 == body.length() || body.charAt(at + 2) != c);
    }

    private static char plain(char c, boolean beforeLineFeed) {
        return switch (c) {
            case '\n', '\t' -> c;
            case '\r' -> beforeLineFeed ? ' ' : '\n';
            case '\u00A0', '\u200B', '\uFE0F', '\uFEFF', '\u3000' -> ' ';
            case '‘', '’' -> '\'';
            case '“', '”' -> '"';
            case '，', '、' -> ',';
            case '：' -> ':';
            case '（' -> '(';
            case '）' -> ')';
            case '？' -> '?';
            default -> c < ' ' ? ' ' : c;
        };
    }

    /** Returns where the opening backtick stands. */
    private static int toBackticks(char[] text, Matcher code) {
        int inner = code.start(1) < 0 ? 2 : 1;
        Arrays.fill(text, code.end(inner), code.end(), ' ');
        text[code.start(inner) - 1] = '`';
        text[code.end(inner)] = '`';
        return code.start(inner) - 1;
    }
}
