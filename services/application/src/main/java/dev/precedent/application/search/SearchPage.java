package dev.precedent.application.search;

import dev.precedent.search.index.FacetTable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One page of a search.
 *
 * @param next continues it, as {@code after}; null on the last page
 * @param total the hits of all pages
 * @param facets for each facet, its most frequent values among the hits of all pages
 * @param behind the index had not reached the moment of asking, so the latest writes may be missing
 */
public record SearchPage(
        List<SearchHit> items,
        @Nullable String next,
        int total,
        Map<String, List<FacetTable.Count>> facets,
        boolean behind) {}
