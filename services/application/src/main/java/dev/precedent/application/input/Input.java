package dev.precedent.application.input;

import dev.precedent.domain.Named;
import dev.precedent.domain.Refusal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks one field of a request. Every refusal names the field. */
public final class Input {
    public static final int MAX_POST_BYTES = 4 << 20;
    public static final int MAX_TITLE = 1_000;
    public static final int MAX_NAME = 200;
    public static final int MAX_NOTE = 4_000;
    public static final int MAX_LIST = 1_000;
    public static final int MAX_PAGE = 1_000;
    private static final Pattern PROJECT_KEY = Pattern.compile("[a-z0-9][a-z0-9._-]{0,99}");
    private static final Pattern LINE_BREAKS = Pattern.compile("[\\r\\n]+");

    private Input() {}

    public static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw Refusal.invalid(field, "is required");
        }
        return value;
    }

    /** A post's body, kept as it came but for {@link Masking}. It may be empty. */
    public static String body(String field, String value) {
        // A UTF-16 unit takes three bytes at most, so most bodies need no encoding to be measured.
        if (value.length() > MAX_POST_BYTES / 3 && value.getBytes(StandardCharsets.UTF_8).length > MAX_POST_BYTES) {
            throw new Refusal(
                    Refusal.Kind.TOO_LARGE, field, "is larger than 4 MiB; keep the part of the log around the failure");
        }
        return Masking.apply(value);
    }

    public static String nonBlankBody(String field, @Nullable String value) {
        if (required(field, value).isBlank()) {
            throw Refusal.invalid(field, "must not be blank");
        }
        return body(field, required(field, value));
    }

    public static String text(String field, @Nullable String value, int maxLength) {
        return Masking.apply(unmasked(field, value, maxLength));
    }

    /** For what is meant to be a secret, and is never shown as an issue's text. */
    public static String unmasked(String field, @Nullable String value, int maxLength) {
        var text = required(field, value).strip();
        if (text.isEmpty()) {
            throw Refusal.invalid(field, "must not be blank");
        }
        if (text.length() > maxLength) {
            throw Refusal.invalid(field, "is longer than " + maxLength + " characters");
        }
        return text;
    }

    /** Null when absent or blank. */
    public static @Nullable String optionalText(String field, @Nullable String value, int maxLength) {
        return value == null || value.isBlank() ? null : text(field, value, maxLength);
    }

    public static String title(@Nullable String value) {
        return LINE_BREAKS.matcher(text("title", value, MAX_TITLE)).replaceAll(" ");
    }

    /** A short name, such as a label, an author or a version. */
    public static String name(String field, @Nullable String value) {
        var name = text(field, value, MAX_NAME);
        if (name.chars().anyMatch(Character::isISOControl)) {
            throw Refusal.invalid(field, "must not hold line breaks or control characters");
        }
        return name;
    }

    public static @Nullable String optionalName(String field, @Nullable String value) {
        return value == null || value.isBlank() ? null : name(field, value);
    }

    public static @Nullable List<String> names(String field, @Nullable List<String> values) {
        return values == null
                ? null
                : each(field, values, Input::name).stream().distinct().toList();
    }

    /** Only web addresses, since pages show them as links. */
    public static @Nullable String url(String field, @Nullable String value) {
        return value == null || value.isBlank() ? null : Masking.apply(unmaskedUrl(field, value));
    }

    /** For an address that the service is to call, which may well hold a token. */
    public static String unmaskedUrl(String field, @Nullable String value) {
        var url = unmasked(field, value, MAX_NOTE);
        if (!url.startsWith("https://") && !url.startsWith("http://")) {
            throw Refusal.invalid(field, "must begin with https:// or http://");
        }
        return url;
    }

    public static String projectKey(String field, @Nullable String value) {
        var key = required(field, value);
        if (!PROJECT_KEY.matcher(key).matches()) {
            throw Refusal.invalid(
                    field,
                    "must be up to 100 lower-case letters, digits, '.', '_' or '-', and begin with a letter or digit");
        }
        return key;
    }

    public static <E extends Enum<E> & Named> E choice(String field, @Nullable String value, Class<E> type) {
        return choice(field, value, List.of(type.getEnumConstants()));
    }

    public static <E extends Named> E choice(String field, @Nullable String value, List<E> allowed) {
        return allowed.stream()
                .filter(option -> option.id().equals(value))
                .findFirst()
                .orElseThrow(() -> Refusal.invalid(
                        field,
                        (value == null ? "is required: one of " : "must be one of ")
                                + allowed.stream().map(Named::id).collect(Collectors.joining(", "))));
    }

    public static @Nullable Instant time(String field, @Nullable String value) {
        if (value == null || value.isBlank()) {
            return null;
        }
        try {
            var time = OffsetDateTime.parse(value.strip());
            if (time.getYear() < 1000 || time.getYear() > 9000) {
                throw Refusal.invalid(field, "must lie between the years 1000 and 9000");
            }
            return time.toInstant().truncatedTo(ChronoUnit.MICROS);
        } catch (DateTimeParseException e) {
            throw Refusal.invalid(field, "must be a time with a zone, such as 2024-03-07T10:00:00Z");
        }
    }

    /** A whole number from a query string. */
    public static long number(String field, String value, long least, long most) {
        try {
            long number = Long.parseLong(value);
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw Refusal.invalid(field, "must be a whole number");
        }
        throw Refusal.invalid(field, "must lie between " + least + " and " + most);
    }

    /** A page's size. Asking for more than the most gives the most. */
    public static int limit(@Nullable String value, int usual) {
        return value == null ? usual : (int) Math.min(MAX_PAGE, number("limit", value, 1, Integer.MAX_VALUE));
    }

    /** Checks each element under its own field name, such as {@code labels[2]}. An absent list is empty. */
    public static <T, R> List<R> each(String field, @Nullable List<T> values, BiFunction<String, T, R> check) {
        if (values == null) {
            return List.of();
        }
        if (values.size() > MAX_LIST) {
            throw Refusal.invalid(field, "has more than " + MAX_LIST + " entries");
        }
        return IntStream.range(0, values.size())
                .mapToObj(i -> check.apply(field + "[" + i + "]", required(field + "[" + i + "]", values.get(i))))
                .toList();
    }

    /** Names the fields of a nested object by their full path. */
    public static <T> T within(String field, Supplier<T> check) {
        try {
            return check.get();
        } catch (Refusal refusal) {
            throw refusal.within(field);
        }
    }
}
