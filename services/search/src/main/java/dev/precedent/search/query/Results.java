package dev.precedent.search.query;

import dev.precedent.search.index.Card;
import dev.precedent.search.index.FacetTable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One page of a search.
 *
 * @param next the cursor for the following page, or null on the last
 * @param total of all pages
 * @param facets for each facet, its most frequent values among the hits of all pages
 */
public record Results(List<Hit> hits, @Nullable String next, int total, Map<String, List<FacetTable.Count>> facets) {
    public record Hit(Card card, Highlight highlight) {}

    /**
     * HTML in which everything is escaped but the {@code <mark>} elements around what matched.
     *
     * @param post the number of the post that the snippet is from; 0 is the opening post
     */
    public record Highlight(String title, String snippet, int post) {}
}
