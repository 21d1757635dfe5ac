package dev.precedent.cli.threads;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads times as trackers and spreadsheets spell them.
 *
 * @param zone of the times that name none
 * @param order of day and month in a date such as 03/04/2024
 */
public record Times(ZoneId zone, Order order) {
    /** For formats that state their offsets. */
    public static final Times EXACT = new Times(ZoneOffset.UTC, Order.UNKNOWN);

    private static final Pattern TIME = Pattern.compile(
            "(?i)(?<date>.+?)(?:(?:T|,? (?:at )?)(?<hour>\\d{1,2}):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
                    + " ?(?:(?<half>[ap])\\.?m\\.?)? ?(?<zone>[+-]\\d\\d(?::?\\d\\d)?|[a-z]{1,4})?)?");
    private static final Pattern DATE =
            Pattern.compile("(?:\\p{L}+, )?(\\d+|\\p{L}+)([-/. ]+)(\\d+|\\p{L}+)[-/., ]+(\\d+)");
    private static final Pattern SPREADSHEET_SERIAL = Pattern.compile("[2-6]\\d{4}(?:[.,]\\d+)?");
    private static final Map<String, Integer> ZONE_HOURS = Map.ofEntries(
            Map.entry("Z", 0),
            Map.entry("UTC", 0),
            Map.entry("GMT", 0),
            Map.entry("CET", 1),
            Map.entry("CEST", 2),
            Map.entry("MET", 1),
            Map.entry("MEST", 2),
            Map.entry("EET", 2),
            Map.entry("EEST", 3),
            Map.entry("BST", 1),
            Map.entry("WET", 0),
            Map.entry("WEST", 1),
            Map.entry("JST", 9),
            Map.entry("KST", 9),
            Map.entry("AEST", 10),
            Map.entry("AEDT", 11),
            Map.entry("NZST", 12),
            Map.entry("NZDT", 13),
            Map.entry("EST", -5),
            Map.entry("EDT", -4),
            Map.entry("CST", -6),
            Map.entry("CDT", -5),
            Map.entry("MST", -7),
            Map.entry("MDT", -6),
            Map.entry("PST", -8),
            Map.entry("PDT", -7));

    /** Which comes first in a date of numbers. */
    public enum Order {
        UNKNOWN,
        DAY_FIRST,
        MONTH_FIRST
    }

    /** The time in ISO 8601; empty for an empty text. */
    public String iso(String text) {
        if (text.isBlank()) {
            return "";
        }
        try {
            Instant time = parse(clean(text));
            // Go programs, gh among them, write "never" as the year 1.
            return time.getEpochSecond() < 0 ? "" : time.toString();
        } catch (DateTimeException | NumberFormatException e) {
            throw new BadRecord(
                    BadRecord.quote(text) + " is not a time that can be read; write it like 2024-03-07T10:00:00Z");
        }
    }

    /** The order that this one date proves, if it does: 25/03/2024 has its day first. */
    public static Order orderShownBy(String text) {
        Matcher date = Pattern.compile("(\\d\\d?)[-/](\\d\\d?)[-/]\\d.*").matcher(clean(text));
        if (!date.matches()) {
            return Order.UNKNOWN;
        }
        return Integer.parseInt(date.group(1)) > 12
                ? Order.DAY_FIRST
                : Integer.parseInt(date.group(2)) > 12 ? Order.MONTH_FIRST : Order.UNKNOWN;
    }

    private static String clean(String text) {
        return Normalizer.normalize(text.substring(0, Math.min(text.length(), 80)), Normalizer.Form.NFKC)
                .strip()
                .replaceAll("\\s+", " ");
    }

    private Instant parse(String text) {
        if (SPREADSHEET_SERIAL.matcher(text).matches()) {
            long seconds = Math.round(Double.parseDouble(text.replace(',', '.')) * 86_400);
            return LocalDate.of(1899, 12, 30)
                    .atStartOfDay()
                    .plusSeconds(seconds)
                    .atZone(zone)
                    .toInstant();
        }
        if (text.matches("\\d{10}|\\d{12,13}")) {
            return Instant.ofEpochMilli(Long.parseLong(text) * (text.length() == 10 ? 1000 : 1));
        }
        if (text.matches("\\d{14}")) {
            return LocalDateTime.parse(text, DateTimeFormatter.ofPattern("uuuuMMddHHmmss"))
                    .atZone(zone)
                    .toInstant();
        }
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            throw new DateTimeException(text);
        }
        return date(time.group("date"))
                .atTime(clock(time))
                .atZone(zone(time.group("zone")))
                .toInstant();
    }

    private LocalDate date(String text) {
        Matcher date = DATE.matcher(text);
        if (!date.matches()) {
            throw new DateTimeException(text);
        }
        String first = date.group(1);
        String second = date.group(3);
        int last = Integer.parseInt(date.group(4));
        if (first.matches("\\d{4}")) {
            return LocalDate.of(Integer.parseInt(first), month(second), last);
        }
        int year = last >= 100 ? last : last + (last < 70 ? 2000 : 1900);
        boolean dayFirst = !isName(first)
                && (isName(second) || first.equals(second) || date.group(2).startsWith(".") || dayComesFirst(text));
        return LocalDate.of(year, month(dayFirst ? second : first), Integer.parseInt(dayFirst ? first : second));
    }

    private boolean dayComesFirst(String date) {
        Order known = order == Order.UNKNOWN ? orderShownBy(date) : order;
        if (known == Order.UNKNOWN) {
            throw new BadRecord(
                    "the date " + BadRecord.quote(date)
                            + " could have its day or its month first; write it like 2024-03-07 or, for a CSV file, say which with --dates day-first or --dates month-first");
        }
        return known == Order.DAY_FIRST;
    }

    private static boolean isName(String part) {
        return Character.isLetter(part.charAt(0));
    }

    private static Month month(String part) {
        if (!isName(part)) {
            return Month.of(Integer.parseInt(part));
        }
        for (String language : List.of("en", "de", "fr", "es", "it", "pt", "nl")) {
            List<Month> months = Arrays.stream(Month.values())
                    .filter(month -> month.getDisplayName(TextStyle.FULL, Locale.of(language))
                            .regionMatches(true, 0, part, 0, part.length()))
                    .toList();
            if (months.size() == 1 && part.length() >= 3) {
                return months.getFirst();
            }
        }
        throw new DateTimeException(part);
    }

    private static LocalTime clock(Matcher time) {
        if (time.group("hour") == null) {
            return LocalTime.MIDNIGHT;
        }
        int hour = Integer.parseInt(time.group("hour"));
        if (time.group("half") != null) {
            hour = hour % 12 + (time.group("half").equalsIgnoreCase("p") ? 12 : 0);
        }
        int millis = Integer.parseInt((Objects.toString(time.group("fraction"), "") + "000").substring(0, 3));
        return LocalTime.of(
                hour,
                Integer.parseInt(time.group("minute")),
                Integer.parseInt(Objects.toString(time.group("second"), "0")),
                millis * 1_000_000);
    }

    private ZoneId zone(@Nullable String name) {
        if (name == null) {
            return zone;
        }
        Integer hours = ZONE_HOURS.get(name.toUpperCase(Locale.ROOT));
        return hours == null ? ZoneOffset.of(name) : ZoneOffset.ofHours(hours);
    }
}
