package dev.precedent.cli.terminal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Rows in aligned columns. In a terminal, the widest columns are cut until the table fits. */
public final class Table {
    private static final int GAP = 2;
    private static final int NARROWEST = 12;

    private final List<List<String>> rows = new ArrayList<>();

    public Table(String... headings) {
        row(headings);
    }

    public void row(String... cells) {
        var row = new ArrayList<String>();
        for (String cell : cells) {
            row.add(SafeText.oneLine(cell));
        }
        rows.add(row);
    }

    public void print(Shell shell) {
        int[] widths = widths(shell.width());
        for (int at = 0; at < rows.size(); at++) {
            var line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = cut(rows.get(at).get(column), widths[column]);
                line.append(shell.paint(at == 0 ? Style.QUIET : Style.of(cell), cell))
                        .append(" ".repeat(widths[column] - width(cell) + GAP));
            }
            shell.out().println(line.toString().stripTrailing());
        }
    }

    /** A cell that a spreadsheet would run as a formula gets an apostrophe in front, which keeps it text. */
    public void printCsv(Shell shell) throws IOException {
        for (List<String> row : rows) {
            Object[] cells = row.stream()
                    .map(cell -> cell.matches("(?s)\\h*[-=+@＝＋－＠].*") ? "'" + cell : cell)
                    .toArray();
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL).get().printRecord(shell.out(), cells);
        }
    }

    private int[] widths(int available) {
        int[] widths = new int[rows.getFirst().size()];
        long total = GAP * (widths.length - 1L);
        for (int column = 0; column < widths.length; column++) {
            for (List<String> row : rows) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
            total += widths[column];
        }
        for (; total > available; total--) {
            // The first column names the row, so it stays whole.
            int widest = widths.length - 1;
            for (int column = 1; column < widths.length; column++) {
                widest = widths[column] > widths[widest] ? column : widest;
            }
            if (widths[widest] <= NARROWEST) {
                break;
            }
            widths[widest]--;
        }
        return widths;
    }

    private static String cut(String text, int room) {
        if (width(text) <= room) {
            return text;
        }
        int end = 0;
        for (int used = width(text.codePointAt(0)); used < room; used += width(text.codePointAt(end))) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end) + "…";
    }

    private static int width(String text) {
        int width = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            width += width(text.codePointAt(at));
        }
        return width;
    }

    /** The cells that a character takes: two for East Asian scripts and emoji, none for a combining accent. */
    private static int width(int c) {
        if (Character.getType(c) == Character.NON_SPACING_MARK) {
            return 0;
        }
        boolean wide = (c >= 0x2E80 && c <= 0xD7A3)
                || (c >= 0xFF01 && c <= 0xFF60)
                || (c > 0xFF && (Character.isIdeographic(c) || Character.isEmojiPresentation(c)));
        return wide ? 2 : 1;
    }
}
