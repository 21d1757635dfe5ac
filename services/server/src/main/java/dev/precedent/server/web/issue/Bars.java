package dev.precedent.server.web.issue;

import dev.precedent.domain.issue.Occurrences;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;

/** Failure reports for each of the days up to the latest one, laid out in a picture of 300 by 60. */
public record Bars(Instant from, List<Bar> bars) {
    private static final int DAYS = 30;
    private static final int STEP = 10;
    private static final int HEIGHT = 60;
    private static final int LOWEST = 3;

    public record Bar(Instant day, long count, int x, long y, long height) {}

    static Bars of(Occurrences occurrences) {
        var first = LocalDate.ofInstant(occurrences.last(), ZoneOffset.UTC).minusDays(DAYS - 1);
        long most = occurrences.days().tailMap(first).values().stream()
                .max(Long::compare)
                .orElse(1L);
        var bars = IntStream.range(0, DAYS)
                .mapToObj(i -> {
                    long count = occurrences.days().getOrDefault(first.plusDays(i), 0L);
                    long height = count == 0 ? 1 : Math.max(LOWEST, count * HEIGHT / most);
                    return new Bar(
                            first.plusDays(i).atStartOfDay(ZoneOffset.UTC).toInstant(),
                            count,
                            i * STEP,
                            HEIGHT - height,
                            height);
                })
                .toList();
        return new Bars(bars.getFirst().day, bars);
    }
}
