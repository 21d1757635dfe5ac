package dev.precedent.cli.markup;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Jira's wiki markup. Code comes through unchanged, in fences. */
public final class JiraWiki {
    private static final Pattern BLOCK =
            Pattern.compile("(?i)(?<![{\\\\])\\{(code|noformat|html|quote)(?::([^{}\\n]{0,200}+))?}");
    private static final Pattern INLINE = Pattern.compile("\\{\\{(?<code>(?:[^{\\n]|\\{(?!\\{)){1,300}?)}}(?!})"
            + "|\\[(?:(?<label>[^\\[\\]|\\n]{1,300})\\|)?(?<url>(?:https?|ftp|mailto):[^\\[\\]|\\s]{1,2000}+)(?:\\|[^\\]\\n]{0,100})?]"
            + "|\\[~(?:accountid:)?(?<user>[^\\[\\]\\s]{1,130}+)]"
            + "|(?<![^\\s(])\\*(?<bold>\\p{L}(?:[^*\\n]{0,200}[^\\s*])?)\\*(?![^\\s.,:;!?)])"
            + "|\\{(?:color|panel|anchor)(?::[^{}\\n]{0,200}+)?}"
            + "|\\\\(?<escaped>[{}])");
    private static final Pattern HEADING = Pattern.compile("\\h*h([1-6])\\.\\h*(.*)");
    private static final Pattern ITEM = Pattern.compile("\\h*(#|\\*{1,2}|[*#]?\\*#|#[*#]{0,2}\\*|##)\\h+(.*)");

    private JiraWiki() {}

    public static String toMarkdown(String given) {
        String wiki = given.replace("\r\n", "\n");
        var out = new StringBuilder();
        Matcher tag = BLOCK.matcher(wiki);
        int at = 0;
        while (tag.find(at)) {
            out.append(prose(wiki.substring(at, tag.start())));
            String kind = tag.group(1).toLowerCase(Locale.ROOT);
            // Jira lets a block that is never closed run to the end.
            Matcher closing = Pattern.compile("\\{" + kind + "}\\h*\\n?|\\z", Pattern.CASE_INSENSITIVE)
                    .matcher(wiki);
            closing.find(tag.end());
            String content = wiki.substring(tag.end(), closing.start());
            Markdown.appendBlock(
                    out,
                    switch (kind) {
                        case "quote" ->
                            Markdown.quoted(toMarkdown(content.replaceAll("(?i)\\{quote:", "{panel:"))) + "\n";
                        case "html" -> Html.toMarkdown(content);
                        default -> Markdown.fenced(content, language(tag.group(2)));
                    });
            at = closing.end();
        }
        return out.append(prose(wiki.substring(at))).toString().stripTrailing();
    }

    private static String language(@Nullable String parameters) {
        return Arrays.stream(Objects.toString(parameters, "").split("\\|", -1))
                .map(parameter -> parameter.strip().replaceFirst("^lang(uage)?=", ""))
                .filter(parameter -> parameter.matches("[\\w+#-]+"))
                .findFirst()
                .orElse("")
                .toLowerCase(Locale.ROOT);
    }

    private static String prose(String text) {
        var out = new StringJoiner("\n");
        boolean inTable = false;
        for (String line : text.split("\n", -1)) {
            String converted = INLINE.matcher(line).replaceAll(found -> Matcher.quoteReplacement(inline(found)));
            boolean header = !inTable && converted.startsWith("||");
            inTable = header || (inTable && converted.startsWith("|"));
            String row = inTable ? converted.replace("||", "|").strip() : line(converted);
            out.add(
                    header
                            ? "\n" + row + "\n"
                                    + Markdown.tableRule(row.substring(1).split("\\|(?=.)", -1).length)
                            : row);
        }
        return out.toString();
    }

    private static String line(String line) {
        Matcher heading = HEADING.matcher(line);
        if (heading.matches()) {
            return "#".repeat(Integer.parseInt(heading.group(1))) + " " + heading.group(2);
        }
        Matcher item = ITEM.matcher(line);
        if (item.matches()) {
            return "   ".repeat(item.group(1).length() - 1)
                    + (item.group(1).endsWith("#") ? "1. " : "- ")
                    + item.group(2);
        }
        return line.startsWith("bq. ") ? Markdown.quoted(line.substring(4)) + "\n" : line;
    }

    private static String inline(MatchResult found) {
        if (found.group("code") != null) {
            return Markdown.code(found.group("code").replaceAll("^\\{}|\\{}$|\\\\(?=[-{}\\[\\]*_])", ""));
        }
        if (found.group("url") != null) {
            return found.group("label") == null
                    ? found.group("url")
                    : "[" + found.group("label") + "](" + found.group("url") + ")";
        }
        if (found.group("user") != null) {
            return "@" + found.group("user");
        }
        return found.group("bold") != null
                ? "**" + found.group("bold") + "**"
                : Objects.toString(found.group("escaped"), "");
    }
}
