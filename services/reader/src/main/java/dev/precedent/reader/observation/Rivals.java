package dev.precedent.reader.observation;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.Mention;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows which parts a thread sets against another of their kind: two versions of a library, two GPUs. */
final class Rivals {
    private static final int MOST_COMPARED = 8;

    private final Map<String, Set<Mention>> bySlot = new HashMap<>();
    private final Set<Mention> inTitle = new HashSet<>();

    void add(List<Passage> passages) {
        for (var passage : passages) {
            for (var clause : passage.clauses()) {
                for (var mention : clause.mentions(Mention.class)) {
                    var slot = slot(mention);
                    if (slot != null && clause.stated()) {
                        bySlot.computeIfAbsent(slot, key -> new LinkedHashSet<>())
                                .add(mention);
                        if (passage.isTitle()) {
                            inTitle.add(mention);
                        }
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

    /** How it compares with the others of its kind so far. */
    String standingOf(Mention mention) {
        var others = rivalsOf(mention).filter(other -> !other.equals(mention)).toList();
        if (others.isEmpty() || !(mention instanceof Mention.Version version)) {
            return others.isEmpty() ? "alone" : "among others";
        }
        boolean older = others.stream().anyMatch(other -> Yardsticks.precedes(version, (Mention.Version) other));
        boolean newer = others.stream().anyMatch(other -> Yardsticks.precedes((Mention.Version) other, version));
        return older ? (newer ? "between" : "oldest") : newer ? "newest" : "unordered";
    }

    /** A bare number that is far from all the others of its supposed owner is often something else's. */
    String likenessOf(Mention mention) {
        if (!(mention instanceof Mention.Version version)) {
            return "";
        }
        var major = version.version().split("\\.", 2)[0] + ".";
        return rivalsOf(mention)
                .filter(other -> !other.equals(mention))
                .map(other -> ((Mention.Version) other).version().startsWith(major))
                .reduce(Boolean::logicalOr)
                .map(String::valueOf)
                .orElse("");
    }

    /** When it was named, of its kind. */
    String turnOf(Mention mention) {
        if (rivalsOf(mention).anyMatch(inTitle::contains)) {
            return inTitle.contains(mention) ? "in the title" : "after the title's";
        }
        return rivalsOf(mention).findFirst().orElse(mention).equals(mention) ? "first" : "later";
    }

    private Stream<Mention> rivalsOf(Mention mention) {
        return bySlot.getOrDefault(slot(mention), Set.of()).stream().limit(MOST_COMPARED);
    }

    private static @Nullable String slot(Mention mention) {
        return switch (mention) {
            case Mention.Version version -> version.component();
            case Mention.Place place -> " " + place.platform().kind().id();
            default -> null;
        };
    }
}
