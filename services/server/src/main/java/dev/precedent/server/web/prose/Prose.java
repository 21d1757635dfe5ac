package dev.precedent.server.web.prose;

import io.quarkus.qute.RawString;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * A post as HTML in which its author's words stay words. Of a huge post it holds the beginning and the end.
 *
 * @param omitted the characters between the two
 */
public record Prose(RawString beginning, int omitted, RawString end) {
    private static final int WHOLE = 40_000;
    private static final int BEGINNING = 16_000;
    private static final int END = 6_000;
    private static final int LONGEST_LINE = 1_000;
    private static final int DEEPEST_NESTING = 12;
    private static final int MOST_CELLS = 10_000;
    private static final Pattern COLOUR = Pattern.compile("\u001b\\[[\\d;]{0,30}+[mK]");

    private static final List<Extension> EXTENSIONS = List.of(
            TablesExtension.builder().maxCells(MOST_CELLS).build(),
            StrikethroughExtension.builder().requireTwoTildes(true).build(),
            AutolinkExtension.create());
    private static final Parser PARSER = Parser.builder()
            .extensions(EXTENSIONS)
            .maxOpenBlockParsers(DEEPEST_NESTING)
            .maxInlineNesting(DEEPEST_NESTING)
            .build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .nodeRendererFactory(PostRenderer::new)
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")))
            .softbreak("<br>\n")
            .build();

    public static Prose of(String body) {
        if (body.length() <= WHOLE) {
            return new Prose(render(body), 0, new RawString(""));
        }
        int cut = lineStartNear(body, BEGINNING);
        int resume = lineStartNear(body, body.length() - END);
        return new Prose(
                render(body.substring(0, cut)),
                resume - cut,
                render(Fences.openAt(body, resume) + body.substring(resume)));
    }

    private static int lineStartNear(String body, int offset) {
        int start = body.lastIndexOf('\n', offset) + 1;
        return offset - start < LONGEST_LINE ? start : offset;
    }

    private static RawString render(String text) {
        var plain = COLOUR.matcher(text).replaceAll("").replace("\r\n", "\n").replace('\r', '\n');
        try {
            return new RawString(RENDERER.render(PARSER.parse(Fences.aroundOutput(plain))));
        } catch (IllegalArgumentException tooManyCells) {
            return new RawString(RENDERER.render(PARSER.parse(Fences.around(plain))));
        }
    }
}
