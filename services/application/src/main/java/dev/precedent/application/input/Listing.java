package dev.precedent.application.input;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. {@code next} continues it, as {@code after}; it is null on the last page. */
public record Listing<T>(List<T> items, @Nullable String next) {
    /** From up to one item more than the limit, which shows whether there is a next page. */
    public static <T> Listing<T> of(List<T> fetched, int limit, Function<T, Object> cursor) {
        return fetched.size() <= limit
                ? new Listing<>(fetched, null)
                : new Listing<>(
                        fetched.subList(0, limit),
                        cursor.apply(fetched.get(limit - 1)).toString());
    }
}
