package dev.precedent.server.web.prose;

import dev.precedent.server.web.Words;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlWriter;

/** Where a post differs from plain Markdown: long logs are folded, images become links, and headings stay small. */
final class PostRenderer implements NodeRenderer {
    private static final int UNFOLDED_LINES = 18;
    private static final int PEEK_LINES = 6;

    /** What issue templates leave behind, and trackers do not show. Any other tag is shown as it was typed. */
    private static final Pattern SCAFFOLDING =
            Pattern.compile("(?s)<!--.{0,2000}?-->|</?(?:details|summary)(?: open)?>");

    private final HtmlNodeRendererContext context;
    private final HtmlWriter html;

    PostRenderer(HtmlNodeRendererContext context) {
        this.context = context;
        html = context.getWriter();
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
        return Set.of(
                FencedCodeBlock.class,
                IndentedCodeBlock.class,
                Image.class,
                Heading.class,
                HtmlBlock.class,
                HtmlInline.class);
    }

    @Override
    public void render(Node node) {
        switch (node) {
            case FencedCodeBlock code -> log(code.getLiteral());
            case IndentedCodeBlock code -> log(code.getLiteral());
            case HtmlBlock block -> markup(block.getLiteral());
            case HtmlInline inline ->
                html.text(SCAFFOLDING.matcher(inline.getLiteral()).replaceAll(""));
            case Image image -> {
                var address = context.urlSanitizer().sanitizeLinkUrl(image.getDestination());
                html.tag("a", Map.of("href", address, "rel", "nofollow", "class", "image"));
                html.text(image.getFirstChild() == null ? "Image" : "Image: ");
                children(image);
                html.tag("/a");
            }
            default -> {
                html.tag("h3");
                children(node);
                html.tag("/h3");
            }
        }
    }

    private void markup(String typed) {
        var left = SCAFFOLDING.matcher(typed).replaceAll("").strip();
        if (!left.isEmpty()) {
            html.tag("p", Map.of("class", "typed"));
            html.text(left);
            html.tag("/p");
        }
    }

    private void log(String text) {
        var lines = text.stripTrailing().lines().toList();
        html.tag("div", Map.of("class", "log"));
        if (lines.size() <= UNFOLDED_LINES) {
            pre(lines);
        } else {
            int resume = lines.size() - PEEK_LINES;
            pre(lines.subList(0, PEEK_LINES));
            html.raw("<details><summary>" + Words.grouped(resume - PEEK_LINES) + " more lines</summary>");
            pre(lines.subList(PEEK_LINES, resume));
            html.raw("</details>");
            pre(lines.subList(resume, lines.size()));
        }
        html.tag("/div");
    }

    private void pre(List<String> lines) {
        html.raw("<pre><code>");
        html.text(String.join("\n", lines));
        html.raw("</code></pre>");
    }

    private void children(Node parent) {
        for (var child = parent.getFirstChild(); child != null; child = child.getNext()) {
            context.render(child);
        }
    }
}
