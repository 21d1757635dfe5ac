package dev.precedent.reader.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** The non-blank lines of a post, each with the Markdown block that holds it. */
final class MarkdownLines extends AbstractVisitor {
    private static final int DEEPEST_NESTING = 12;
    private static final Parser BLOCKS_ONLY = Parser.builder()
            .enabledBlockTypes(Set.of(
                    BlockQuote.class,
                    Heading.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ListBlock.class,
                    ThematicBreak.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .maxOpenBlockParsers(DEEPEST_NESTING)
            .inlineParserFactory(context -> (lines, node) -> {})
            .build();

    enum Holder {
        PARAGRAPH,
        ITEM,
        HEADING,
        FENCE,
        INDENT,
        QUOTE
    }

    /** {@code first} marks the line that begins its block. */
    record Line(Holder holder, int start, int end, boolean first) {}

    private final String text;
    private final List<Line> lines = new ArrayList<>();

    private MarkdownLines(String text) {
        this.text = text;
    }

    static List<Line> of(String text) {
        boolean onePlainLine = !text.isEmpty() && Character.isLetter(text.charAt(0)) && text.indexOf('\n') < 0;
        if (onePlainLine) {
            return List.of(new Line(Holder.PARAGRAPH, 0, text.stripTrailing().length(), true));
        }
        var visitor = new MarkdownLines(text);
        BLOCKS_ONLY.parse(text).accept(visitor);
        return visitor.lines;
    }

    @Override
    public void visit(Paragraph paragraph) {
        add(paragraph, paragraph.getParent() instanceof ListItem ? Holder.ITEM : Holder.PARAGRAPH);
    }

    @Override
    public void visit(Heading heading) {
        // Several lines above a rule are a log, not an underlined heading.
        add(heading, heading.getSourceSpans().size() > 2 ? Holder.PARAGRAPH : Holder.HEADING);
    }

    @Override
    public void visit(FencedCodeBlock code) {
        add(code, Holder.FENCE);
    }

    @Override
    public void visit(IndentedCodeBlock code) {
        add(code, Holder.INDENT);
    }

    @Override
    public void visit(BlockQuote quote) {
        add(quote, Holder.QUOTE);
    }

    private void add(Node block, Holder holder) {
        boolean first = true;
        for (var span : block.getSourceSpans()) {
            int start = span.getInputIndex();
            int end = start + span.getLength();
            while (start < end && Character.isWhitespace(text.charAt(start))) {
                start++;
            }
            while (end > start && Character.isWhitespace(text.charAt(end - 1))) {
                end--;
            }
            boolean fence = holder == Holder.FENCE && (text.startsWith("```", start) || text.startsWith("~~~", start));
            if (start < end && !fence) {
                // Markdown lets a quote run on to unmarked lines, but people write their reply there.
                boolean reply = holder == Holder.QUOTE && text.charAt(start) != '>';
                lines.add(new Line(reply ? Holder.PARAGRAPH : holder, start, end, first));
                first = false;
            }
        }
    }
}
