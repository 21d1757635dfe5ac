package dev.precedent.reader.text;

import dev.precedent.reader.text.Block.Kind;
import dev.precedent.reader.text.MarkdownLines.Holder;
import dev.precedent.reader.text.MarkdownLines.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A post split into blocks. Beyond Markdown it knows unfenced logs, Jira and Trac markup, and the tails of e-mails. */
public final class Layout {
    private static final int WRAPPED_LINE = 58;
    private static final Pattern MARKER = Pattern.compile("(?:[•◦·*-] ++|(?=\\[[ xX]] ))(?:\\[([ xX])] ++)?");
    private static final Pattern HEADING =
            Pattern.compile("h[1-6]\\. .{1,120}+|\\*\\*[^*]{1,100}+\\*\\*:?|={1,4} [^=]{1,100}+={1,4}");
    private static final Pattern WIKI_FENCE =
            Pattern.compile("\\{(?:code|noformat|quote)(?::[^{}]{0,80}+)?}|\\{\\{\\{|}}}|</?pre>");
    private static final Pattern MAIL_TAIL = Pattern.compile(
            "On .{8,200}wrote:|-{2,} ?Original Message ?-{2,}|From: .{1,200}+\\n(?:Sent|Date): |Reply to this email directly|-- *+\\n");
    private static final Pattern CITES = Pattern.compile(
            "(?:https?://\\S++|(?i:(?:docs?|documentation|manual|notes?|guide|page|faq|readme|changelog|wiki) (?:says?|states?|reads?):"
                    + "|(?:from|quoting) the (?:\\w++ ){0,2}(?:docs|documentation|manual|notes|guide|faq|readme|changelog):))$");

    private final String text;
    private final List<Block> blocks = new ArrayList<>();
    private @Nullable Kind insideWikiFence;
    private boolean citing;
    private int group;

    private Layout(String text) {
        this.text = text;
    }

    public static Layout of(String body) {
        var layout = new Layout(Noise.blanked(body));
        for (var line : MarkdownLines.of(layout.text)) {
            if (layout.beginsMailTail(line)) {
                break;
            }
            layout.add(line);
        }
        return layout;
    }

    /** One line that is prose whatever it looks like. */
    public static Layout ofTitle(String title) {
        var layout = new Layout(Noise.blanked(title));
        layout.blocks.add(new Block(Kind.PROSE, 0, title.length(), 0));
        return layout;
    }

    /** The post with its noise blanked out; offsets are those of the stored body. */
    public String text() {
        return text;
    }

    public List<Block> blocks() {
        return blocks;
    }

    private boolean beginsMailTail(Line line) {
        // Someone who answers below the quote has written nothing above it.
        return !blocks.isEmpty()
                && line.holder() != Holder.FENCE
                && "OFR-".indexOf(text.charAt(line.start())) >= 0
                && MAIL_TAIL.matcher(text).region(line.start(), text.length()).lookingAt();
    }

    private void add(Line line) {
        if (line.holder() == Holder.FENCE) {
            append(Kind.OUTPUT, line.start(), line.end(), line.first());
            return;
        }
        int start = line.start();
        if (!LineShape.holdsAny(text, start, line.end(), "{}<")) {
            addUnfenced(line);
            return;
        }
        var fence = WIKI_FENCE.matcher(text).region(start, line.end());
        while (fence.find()) {
            addUnfenced(new Line(line.holder(), start, fence.start(), line.first()));
            boolean closes = fence.group().equals("}}}") || fence.group().equals("</pre>");
            var opened = fence.group().startsWith("{quote") ? Kind.QUOTE : Kind.OUTPUT;
            insideWikiFence = closes || insideWikiFence != null ? null : opened;
            start = fence.end();
        }
        addUnfenced(new Line(line.holder(), start, line.end(), line.first()));
    }

    private void addUnfenced(Line line) {
        int start = line.start();
        int end = line.end();
        if (start == end) {
            return;
        }
        if (insideWikiFence != null) {
            append(insideWikiFence, start, end, false);
            return;
        }
        if (line.first()) {
            citing = line.holder() == Holder.PARAGRAPH && followsCitation();
        }
        var marker = MARKER.matcher(text).region(start, end);
        if (citing || line.holder() == Holder.QUOTE) {
            append(Kind.QUOTE, start, end, line.first());
        } else if (text.charAt(start) == '|' && text.charAt(end - 1) == '|') {
            append(Kind.ROW, start, end, line.first());
        } else if (line.holder() == Holder.HEADING && !text.startsWith("# ", start)) {
            append(Kind.HEADING, start, end, true);
        } else if (marker.lookingAt()) {
            append(" ".equals(marker.group(1)) ? Kind.UNTICKED : Kind.ITEM, marker.end(), end, false);
        } else if (HEADING.matcher(text).region(start, end).matches()) {
            append(Kind.HEADING, start, end, true);
        } else if (LineShape.printed(text, start, end)
                || ((line.holder() == Holder.INDENT || answersPrompt(line)) && !LineShape.spoken(text, start, end))) {
            append(Kind.OUTPUT, start, end, false);
        } else if (!line.first() && continuesWrappedLine(start)) {
            var last = blocks.removeLast();
            blocks.add(new Block(last.kind(), last.start(), end, last.group()));
        } else if (line.holder() == Holder.ITEM) {
            append(Kind.ITEM, start, end, false);
        } else {
            append(Kind.PROSE, start, end, line.first());
        }
    }

    private boolean answersPrompt(Line line) {
        return !line.first()
                && !blocks.isEmpty()
                && blocks.getLast().kind() == Kind.OUTPUT
                && LineShape.afterPrompt(
                                text, blocks.getLast().start(), blocks.getLast().end())
                        >= 0;
    }

    private boolean followsCitation() {
        if (blocks.isEmpty() || blocks.getLast().kind() != Kind.PROSE) {
            return false;
        }
        var last = blocks.getLast();
        return text.charAt(last.end() - 1) == ':'
                && CITES.matcher(text)
                        .region(Math.max(last.start(), last.end() - 300), last.end())
                        .find();
    }

    private boolean continuesWrappedLine(int start) {
        if (blocks.isEmpty()) {
            return false;
        }
        var last = blocks.getLast();
        if (last.kind() != Kind.PROSE && last.kind() != Kind.ITEM) {
            return false;
        }
        int lineStart = text.lastIndexOf('\n', last.end() - 1) + 1;
        int wordStart = last.end();
        while (wordStart > last.start() && Character.isLetter(text.charAt(wordStart - 1))) {
            wordStart--;
        }
        char ending = text.charAt(last.end() - 1);
        boolean unfinished = ending == ',' || Words.UNFINISHED.has(Words.lower(text, wordStart, last.end()));
        boolean wrapped = last.end() - lineStart >= WRAPPED_LINE
                && last.end() - lineStart <= 2 * WRAPPED_LINE
                && Character.isLetterOrDigit(ending)
                && Character.isLowerCase(text.charAt(start))
                && LineShape.spoken(text, lineStart, last.end());
        return unfinished || wrapped;
    }

    private void append(Kind kind, int start, int end, boolean apart) {
        if (apart || blocks.isEmpty() || family(blocks.getLast().kind()) != family(kind)) {
            group++;
        }
        blocks.add(new Block(kind, start, end, group));
    }

    private static Kind family(Kind kind) {
        return kind == Kind.UNTICKED ? Kind.ITEM : kind;
    }
}
