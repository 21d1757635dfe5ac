package dev.precedent.application.check;

import dev.precedent.domain.fact.Configuration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of the issues that concern a stack.
 *
 * @param next continues it, as {@code after}; null on the last page
 * @param stack what the request was understood to name
 * @param behind the index had not reached the moment of asking, so the latest writes may be missing
 */
public record CheckPage(List<CheckHit> items, @Nullable String next, Configuration stack, boolean behind) {}
