package dev.precedent.search.index;

import dev.precedent.domain.Named;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.BytesRef;

/** Numbers every facet value once for all segments, so that a search counts in one array and merges nothing. */
public final class FacetValues {
    public record Value(Facet facet, String name) {}

    private final Map<String, Integer> ordinals = new HashMap<>();
    private final List<Value> values = new ArrayList<>();

    FacetValues() {}

    static BytesRef encode(Facet facet, String name) {
        return new BytesRef(facet.id() + ":" + Tag.clip(name));
    }

    synchronized int ordinal(BytesRef encoded) {
        return ordinals.computeIfAbsent(encoded.utf8ToString(), text -> {
            int colon = text.indexOf(':');
            var facet = Named.parse(Facet.class, text.substring(0, colon)).orElseThrow();
            values.add(new Value(facet, text.substring(colon + 1)));
            return values.size() - 1;
        });
    }

    synchronized List<Value> inOrder() {
        return List.copyOf(values);
    }

    synchronized boolean isProject(int ordinal) {
        return values.get(ordinal).facet() == Facet.PROJECT;
    }
}
