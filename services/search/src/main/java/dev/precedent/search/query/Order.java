package dev.precedent.search.query;

import dev.precedent.search.index.Fields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How hits are sorted. The id breaks ties, in the same direction.
 *
 * @param field null for relevance
 */
record Order(@Nullable String field, boolean ascending) {
    static final Order RELEVANCE = new Order(null, false);
    static final Order NEWEST = new Order(Fields.CREATED, false);

    private static final Map<String, Order> BY_NAME = new LinkedHashMap<>();

    static {
        BY_NAME.put("relevance", RELEVANCE);
        name("created", Fields.CREATED);
        name("updated", Fields.UPDATED);
        name("comments", Fields.COMMENT_COUNT);
        name("occurrences", Fields.OCCURRENCES);
    }

    static Order parse(Token token) {
        return Objects.requireNonNull(BY_NAME.get(Qualifiers.choice(token, List.copyOf(BY_NAME.keySet()))));
    }

    String label() {
        return Objects.requireNonNullElse(field, "relevance") + (ascending ? "-asc" : "");
    }

    private static void name(String name, String field) {
        BY_NAME.put(name, new Order(field, false));
        BY_NAME.put(name + "-desc", new Order(field, false));
        BY_NAME.put(name + "-asc", new Order(field, true));
    }
}
