package dev.precedent.search.query;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.regex.Pattern;
import org.apache.lucene.document.LongPoint;
import org.apache.lucene.search.Query;

/** Reads a year, a month, a day or a moment, or a range of them. Days are UTC. */
final class Dates {
    private static final Pattern COMPARISON = Pattern.compile("^[<>]?=?");
    private static final Period ALWAYS = new Period(Long.MIN_VALUE, Long.MAX_VALUE);

    /** In epoch milliseconds, both ends included. */
    private record Period(long first, long last) {
        static Period of(LocalDate first, LocalDate next) {
            return new Period(millis(first), millis(next) - 1);
        }

        private static long millis(LocalDate day) {
            return day.atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
        }
    }

    private Dates() {}

    static Query query(String field, Token token) {
        Period period;
        try {
            period = range(token.value());
        } catch (DateTimeException | ArithmeticException unreadable) {
            throw token.expected("a date or a range, such as 2024-03-07, >=2024-03 or 2023..2024-06");
        }
        if (period.first > period.last) {
            throw token.expected("a range with the earlier date first");
        }
        return LongPoint.newRangeQuery(field, period.first, period.last);
    }

    private static Period range(String text) {
        int dots = text.indexOf("..");
        if (dots >= 0) {
            return new Period(end(text.substring(0, dots)).first, end(text.substring(dots + 2)).last);
        }
        var date = COMPARISON.matcher(text).replaceFirst("");
        var named = period(date);
        return switch (text.substring(0, text.length() - date.length())) {
            case ">=" -> new Period(named.first, ALWAYS.last);
            case ">" -> new Period(named.last + 1, ALWAYS.last);
            case "<=" -> new Period(ALWAYS.first, named.last);
            case "<" -> new Period(ALWAYS.first, named.first - 1);
            default -> named;
        };
    }

    private static Period end(String text) {
        return text.isEmpty() || text.equals("*") ? ALWAYS : period(text);
    }

    private static Period period(String text) {
        return switch (text.length()) {
            case 4 -> {
                var day = LocalDate.parse(text + "-01-01");
                yield Period.of(day, day.plusYears(1));
            }
            case 7 -> {
                var day = LocalDate.parse(text + "-01");
                yield Period.of(day, day.plusMonths(1));
            }
            case 10 -> Period.of(LocalDate.parse(text), LocalDate.parse(text).plusDays(1));
            default -> {
                long moment = OffsetDateTime.parse(text).toInstant().toEpochMilli();
                yield new Period(moment, moment);
            }
        };
    }
}
