package dev.precedent.cli.markup;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** The HTML that Jira's {html} blocks hold, mostly after a move from another tracker. */
final class Html implements NodeFilter {
    private final StringBuilder out = new StringBuilder();

    private Html() {}

    static String toMarkdown(String html) {
        var converter = new Html();
        Jsoup.parseBodyFragment(html).body().filter(converter);
        return converter.out.toString().strip();
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode text) {
            out.append(
                    out.isEmpty() || out.charAt(out.length() - 1) == '\n'
                            ? text.text().stripLeading()
                            : text.text());
        } else if (node instanceof Element element) {
            switch (element.normalName()) {
                case "pre" -> {
                    Markdown.appendBlock(out, Markdown.fenced(element.wholeText(), ""));
                    return FilterResult.SKIP_ENTIRELY;
                }
                case "code" -> {
                    out.append(Markdown.code(element.text()));
                    return FilterResult.SKIP_ENTIRELY;
                }
                case "br" -> out.append('\n');
                case "li" -> out.append("- ");
                default -> {}
            }
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            String href = element.attr("href");
            if (href.startsWith("http") && !href.equals(element.text())) {
                out.append(" (").append(href).append(')');
            } else if (element.isBlock() && !element.nameIs("br")) {
                Markdown.appendBlock(out, "");
            }
        }
        return FilterResult.CONTINUE;
    }
}
