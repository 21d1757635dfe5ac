package dev.precedent.domain.issue;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How often bots have reported this failure.
 *
 * @param days counts for the most recent UTC days that had any
 */
public record Occurrences(
        @JsonProperty("total") long total,
        @JsonProperty("first") Instant first,
        @JsonProperty("last") Instant last,
        @JsonProperty("lastUrl") @Nullable String lastUrl,
        @JsonProperty("days") SortedMap<LocalDate, Long> days) {
    private static final int DAYS_KEPT = 90;

    static Occurrences plusOne(@Nullable Occurrences before, Instant at, @Nullable String url) {
        var days = new TreeMap<LocalDate, Long>(before == null ? Map.of() : before.days);
        days.merge(LocalDate.ofInstant(at, ZoneOffset.UTC), 1L, Long::sum);
        if (days.size() > DAYS_KEPT) {
            days.pollFirstEntry();
        }
        return before == null
                ? new Occurrences(1, at, at, url, days)
                : new Occurrences(before.total + 1, before.first, at, url == null ? before.lastUrl : url, days);
    }
}
