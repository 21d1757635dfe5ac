package dev.precedent.reader.observation;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.Mention;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Knows which parts a thread sets against another of their kind: two versions of a library, two GPUs. */
final class Rivals {
    private final Map<String, Set<Mention>> bySlot = new HashMap<>();

    void add(List<Passage> passages) {
        for (var passage : passages) {
            for (var clause : passage.clauses()) {
                for (var mention : clause.mentions(Mention.class)) {
                    var slot = slot(mention);
                    if (slot != null && clause.stated()) {
                        bySlot.computeIfAbsent(slot, key -> new HashSet<>()).add(mention);
                    }
                }
            }
        }
    }

    boolean compares(Clause clause) {
        return clause.mentions(Mention.class).stream()
                .map(Rivals::slot)
                .anyMatch(slot ->
                        slot != null && bySlot.getOrDefault(slot, Set.of()).size() > 1);
    }

    private static @Nullable String slot(Mention mention) {
        return switch (mention) {
            case Mention.Version version -> version.component();
            case Mention.Place place -> " " + place.platform().kind().id();
            default -> null;
        };
    }
}
