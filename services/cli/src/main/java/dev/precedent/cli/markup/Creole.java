package dev.precedent.cli.markup;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Creole that Bitbucket used before Markdown, as far as it bears on code and on links to issues. */
public final class Creole {
    private static final Pattern ISSUE = Pattern.compile("<<(?:issue|bug) #?(\\d+)>>");
    private static final Pattern LANGUAGE = Pattern.compile("\\s*#!([\\w+#-]+)\\h*\\n");

    private Creole() {}

    public static String toMarkdown(String given) {
        String text = given.replace("\r\n", "\n");
        if (text.contains("```")) {
            return text;
        }
        var out = new StringBuilder();
        int at = 0;
        while (true) {
            int open = text.indexOf("{{{", at);
            int close = open < 0 ? -1 : text.indexOf("}}}", open);
            out.append(ISSUE.matcher(text.substring(at, close < 0 ? text.length() : open))
                    .replaceAll("#$1"));
            if (close < 0) {
                return out.toString();
            }
            while (text.startsWith("}", close + 3)) {
                close++;
            }
            String code = text.substring(open + 3, close);
            at = close + 3;
            if (code.contains("\n")) {
                Matcher language = LANGUAGE.matcher(code);
                Markdown.appendBlock(
                        out,
                        language.lookingAt()
                                ? Markdown.fenced(code.substring(language.end()), language.group(1))
                                : Markdown.fenced(code, ""));
                at += text.startsWith("\n", at) ? 1 : 0;
            } else {
                out.append(Markdown.code(code));
            }
        }
    }
}
