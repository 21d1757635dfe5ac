package dev.precedent.search.query;

import dev.precedent.search.index.Card;
import dev.precedent.search.index.IssueSearcher;
import dev.precedent.search.index.Passage;
import dev.precedent.search.index.Passages;
import dev.precedent.search.index.PlainText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Shows why an issue matched: its title, and a snippet around something that the title does not show. */
final class Highlighter {
    private static final int BEFORE = 60;
    private static final int SNIPPET_LENGTH = 200;
    private static final int SLACK = 20;

    /** How much text one page may look through for snippets. A hit whose match lies deeper shows its beginning. */
    private static final int CHARACTERS_PER_PAGE = 8_000_000;

    private final Passages passages;
    private final List<Needle> needles;
    private final int charactersPerHit;

    Highlighter(IssueSearcher searcher, List<List<String>> phrases, int hits) {
        passages = new Passages(searcher);
        needles = phrases.stream().map(Needle::new).toList();
        charactersPerHit = CHARACTERS_PER_PAGE / Math.max(1, hits);
    }

    Results.Highlight highlight(int doc, Card card) throws IOException {
        var title = new Haystack(card.title());
        var inTitle = new ArrayList<Needle.Mark>();
        var missing = new ArrayList<Needle>();
        for (var needle : needles) {
            if (!needle.findAll(title, inTitle)) {
                missing.add(needle);
            }
        }
        var finder = new Finder(missing, new Passage(0, card.lead()));
        if (!missing.isEmpty() && !finder.test(finder.shown)) {
            passages.read(doc, finder);
        }
        return new Results.Highlight(
                html(card.title(), inTitle), snippet(finder.shown.text(), finder.offset), finder.shown.post());
    }

    /** Looks through passages for the first that holds one of some needles. */
    private final class Finder implements Predicate<Passage> {
        private final List<Needle> sought;
        private Passage shown;
        private int offset;
        private int read;

        Finder(List<Needle> sought, Passage otherwise) {
            this.sought = sought;
            shown = otherwise;
        }

        @Override
        public boolean test(Passage passage) {
            var haystack = new Haystack(passage.text());
            for (var needle : sought) {
                var mark = needle.find(haystack, 0);
                if (mark != null) {
                    shown = passage;
                    offset = mark.start();
                    return true;
                }
            }
            read += passage.text().length();
            return read > charactersPerHit;
        }
    }

    private String snippet(String text, int offset) {
        int from = offset <= BEFORE ? 0 : PlainText.cut(text, offset - BEFORE, SLACK);
        int to = PlainText.cut(text, from + SNIPPET_LENGTH, SLACK);
        var window = text.substring(from, to).strip();
        var haystack = new Haystack(window);
        var marks = new ArrayList<Needle.Mark>();
        needles.forEach(needle -> needle.findAll(haystack, marks));
        return (from > 0 ? "…" : "") + html(window, marks) + (to < text.length() ? "…" : "");
    }

    private static String html(String text, List<Needle.Mark> marks) {
        marks.sort(Comparator.comparingInt(Needle.Mark::start));
        var html = new StringBuilder(text.length() + 32);
        int done = 0;
        for (var mark : marks) {
            if (mark.end() > done) {
                int start = Math.max(done, mark.start());
                escape(text, done, start, html).append("<mark>");
                escape(text, start, mark.end(), html).append("</mark>");
                done = mark.end();
            }
        }
        return escape(text, done, text.length(), html).toString();
    }

    private static StringBuilder escape(String text, int from, int to, StringBuilder html) {
        int plain = from;
        for (int at = from; at < to; at++) {
            var entity = switch (text.charAt(at)) {
                case '<' -> "&lt;";
                case '>' -> "&gt;";
                case '&' -> "&amp;";
                case '"' -> "&quot;";
                case '\'' -> "&#39;";
                default -> null;
            };
            if (entity != null) {
                html.append(text, plain, at).append(entity);
                plain = at + 1;
            }
        }
        return html.append(text, plain, to);
    }
}
