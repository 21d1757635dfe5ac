package dev.precedent.search.match;

import java.time.Instant;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which issues a report may be compared with. The rest take no part in retrieval, ranking or explanations.
 *
 * @param readable by project
 * @param before only what was posted earlier counts
 * @param hidden by issue id, such as the report itself
 */
public record Bounds(Predicate<String> readable, @Nullable Instant before, LongPredicate hidden) {
    /** Every issue with a lower id, in any project. */
    public static Bounds earlierThan(long issue) {
        return new Bounds(project -> true, null, other -> other >= issue);
    }

    long beforeMillis() {
        return before == null ? Long.MAX_VALUE : before.toEpochMilli();
    }
}
