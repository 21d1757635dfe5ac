package dev.precedent.reader.signature;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** A text cut into lines. Lines are cleaned only when asked for, since most never are. */
final class Lines {
    /** Only this much of a line is read, which bounds what any pattern can cost. */
    private static final int LONGEST = 600;

    private static final int LONGEST_PREFIX = 120;
    private static final int LOOK_AHEAD = 12;
    private static final int[] TERMINAL_WIDTHS = {80, 100, 120, 132};
    private static final Pattern RUN_ON_FRAME =
            Pattern.compile("at [\\w$]++[./][\\w$./<>&;]{1,200}+\\([\\w$ .]{1,80}+[:)]|Caused by: ");

    private final String text;
    private int[] bounds = new int[32];
    private int count;

    Lines(String text) {
        this.text = text;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            int gap = breakAt(i, start);
            if (gap > 0) {
                add(start, i);
                start = i + gap;
                i = start - 1;
            }
        }
        add(start, text.length());
        for (int width : TERMINAL_WIDTHS) {
            if (wrappedAt(width)) {
                unwrap(width);
                break;
            }
        }
    }

    /** Whether a terminal cut the text: lines pile up at its width, and few are longer. */
    private boolean wrappedAt(int width) {
        int cut = 0;
        int longer = 0;
        for (int i = 0; i < count; i++) {
            cut += isCut(i, width) ? 1 : 0;
            longer += end(i) - start(i) > width ? 1 : 0;
        }
        return cut >= 2 && cut > 2 * longer;
    }

    /** A ruler is not cut, nor is a line that the next one resembles, as the lines of ranks do. */
    private boolean isCut(int i, int width) {
        return end(i) - start(i) == width
                && i + 1 < count
                && end(i + 1) > start(i + 1)
                && !text.regionMatches(start(i), text, start(i + 1), 2)
                && !text.regionMatches(end(i) - 4, text, end(i) - 5, 4);
    }

    private void unwrap(int width) {
        var joined = new int[bounds.length];
        int size = 0;
        for (int i = 0; i < count; i++, size++) {
            joined[2 * size] = start(i);
            while (isCut(i, width)) {
                i++;
            }
            joined[2 * size + 1] = end(i);
        }
        bounds = joined;
        count = size;
    }

    /** The length of the line break at this offset, or 0. A trace that lost its newlines breaks before each frame. */
    private int breakAt(int i, int lineStart) {
        return switch (text.charAt(i)) {
            case '\n' -> 1;
            case '\r' -> text.startsWith("\n", i + 1) ? 2 : 1;
            case '<' ->
                text.startsWith("<br>", i) ? 4 : text.startsWith("<br/>", i) ? 5 : text.startsWith("<br />", i) ? 6 : 0;
            case '\\' -> text.startsWith("\\n\\t", i) ? 4 : text.startsWith("\\n  ", i) ? 2 : 0;
            case ' ', '\t' -> i > lineStart && startsFrame(i + 1) && followsText(i, lineStart) ? 1 : 0;
            default -> 0;
        };
    }

    private boolean startsFrame(int at) {
        return (text.startsWith("at ", at) || text.startsWith("Caused by: ", at))
                && RUN_ON_FRAME.matcher(text).region(at, text.length()).lookingAt();
    }

    /** Whether more than a rank's or logger's prefix comes before. */
    private boolean followsText(int at, int lineStart) {
        if (at - lineStart > LONGEST_PREFIX || text.charAt(at - 1) == ')') {
            return true;
        }
        String before = text.substring(lineStart, at).strip();
        return !before.isEmpty() && !Line.clean(before + " ", 0, 0, 0).text().isEmpty();
    }

    private void add(int start, int end) {
        if (2 * count == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        bounds[2 * count] = start;
        bounds[2 * count + 1] = end;
        count++;
    }

    int count() {
        return count;
    }

    int start(int index) {
        return bounds[2 * index];
    }

    int end(int index) {
        return bounds[2 * index + 1];
    }

    String raw(int index) {
        return text.substring(start(index), Math.min(end(index), start(index) + LONGEST))
                .replace("\r", "")
                .replace("\n", "");
    }

    Line clean(int index) {
        return Line.clean(raw(index), index, start(index), end(index));
    }

    /** The next line with any text that the same rank wrote, if it comes soon. */
    Optional<Line> after(Line line) {
        return neighbour(line, 1);
    }

    Optional<Line> before(Line line) {
        return neighbour(line, -1);
    }

    private Optional<Line> neighbour(Line line, int step) {
        int reach = line.source().isEmpty() ? 3 : LOOK_AHEAD;
        for (int n = 1, i = line.index() + step; n <= reach && i >= 0 && i < count; n++, i += step) {
            var other = clean(i);
            if (!other.text().isEmpty()
                    && (other.source().isEmpty() || other.source().equals(line.source()))) {
                return Optional.of(other);
            }
        }
        return Optional.empty();
    }
}
