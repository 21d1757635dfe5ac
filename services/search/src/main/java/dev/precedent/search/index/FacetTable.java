package dev.precedent.search.index;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Predicate;

/** The facet values that a searcher knows, under the numbers that {@link Columns} gives them. */
public final class FacetTable {
    /** How many hits have one value of a facet. */
    public record Count(String value, int count) {}

    private final Map<Facet, int[]> alphabetical = new EnumMap<>(Facet.class);
    private final String[] names;

    FacetTable(Map<Facet, SortedMap<String, Integer>> ordinals) {
        names = new String[ordinals.values().stream().mapToInt(Map::size).sum()];
        ordinals.forEach((facet, values) -> {
            values.forEach((name, ordinal) -> names[ordinal] = name);
            alphabetical.put(
                    facet, values.values().stream().mapToInt(Integer::intValue).toArray());
        });
    }

    public int size() {
        return names.length;
    }

    /** For each number, whether it is that of an accepted project. */
    public boolean[] projects(Predicate<String> accepted) {
        var projects = new boolean[size()];
        for (int ordinal : ordinals(Facet.PROJECT)) {
            projects[ordinal] = accepted.test(names[ordinal]);
        }
        return projects;
    }

    /** A facet's most frequent values, in alphabetical order where counts are equal. */
    public List<Count> top(Facet facet, int[] counts, int limit) {
        var top = new int[limit + 1];
        int found = 0;
        for (int ordinal : ordinals(facet)) {
            if (counts[ordinal] > 0) {
                int at = found;
                for (; at > 0 && counts[top[at - 1]] < counts[ordinal]; at--) {
                    top[at] = top[at - 1];
                }
                top[at] = ordinal;
                found = Math.min(limit, found + 1);
            }
        }
        var values = new ArrayList<Count>(found);
        for (int at = 0; at < found; at++) {
            values.add(new Count(names[top[at]], counts[top[at]]));
        }
        return values;
    }

    private int[] ordinals(Facet facet) {
        return alphabetical.getOrDefault(facet, new int[0]);
    }
}
