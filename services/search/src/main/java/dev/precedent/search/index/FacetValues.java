package dev.precedent.search.index;

import dev.precedent.domain.Named;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.lucene.util.BytesRef;

/** Numbers every facet value once for all segments, so that a search counts in one array and merges nothing. */
final class FacetValues {
    private final Map<Facet, SortedMap<String, Integer>> ordinals = new EnumMap<>(Facet.class);
    private final BitSet projects = new BitSet();
    private int size;
    private FacetTable table = new FacetTable(ordinals);

    static BytesRef encode(Facet facet, String name) {
        return new BytesRef(facet.id() + ":" + Tag.clip(name));
    }

    int ordinal(BytesRef encoded) {
        var text = encoded.utf8ToString();
        int colon = text.indexOf(':');
        var facet = Named.parse(Facet.class, text.substring(0, colon)).orElseThrow();
        int ordinal = ordinals.computeIfAbsent(facet, key -> new TreeMap<>())
                .computeIfAbsent(text.substring(colon + 1), name -> size++);
        projects.set(ordinal, facet == Facet.PROJECT);
        return ordinal;
    }

    boolean isProject(int ordinal) {
        return projects.get(ordinal);
    }

    FacetTable table() {
        if (table.size() < size) {
            table = new FacetTable(ordinals);
        }
        return table;
    }
}
