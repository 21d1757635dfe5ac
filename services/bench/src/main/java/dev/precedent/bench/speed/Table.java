package dev.precedent.bench.speed;

import java.util.Collections;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a Markdown table a row at a time, so that a long run shows its progress. */
final class Table {
    Table(String... headings) {
        row((Object[]) headings);
        row(Collections.nCopies(headings.length, "---").toArray());
    }

    void row(Object... cells) {
        System.out.println(Stream.of(cells).map(Table::cell).collect(Collectors.joining(" | ", "| ", " |")));
    }

    static String times(double ratio) {
        return cell(ratio) + "x";
    }

    static String cell(Object value) {
        return value instanceof Double number
                ? String.format(Locale.ROOT, number >= 100 ? "%,.0f" : number >= 10 ? "%.1f" : "%.2f", number)
                : value.toString();
    }
}
