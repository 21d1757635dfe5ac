package dev.precedent.application.match;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The issues that resemble a report most, best first, however weak.
 *
 * @param next always null: there is one page
 * @param behind the index had not reached the moment of asking, so the latest writes may be missing
 * @param notice says so if a part of matching is off on this node
 */
public record MatchPage(
        List<MatchHit> items,
        @Nullable String next,
        boolean behind,
        @Nullable String notice) {}
