package dev.precedent.reader.observation;

import dev.precedent.domain.version.Version;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.text.Block;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Spots an older version that a report brings in for comparison: "2.1 idles at 100%; 2.0 idles at 0". Where no cue says how
 * that one went, it is not taken for a part of the failing stack.
 */
final class Yardsticks {
    private static final int SHORTEST_REMARK = 4;

    private final Map<String, Version> firstFailing = new HashMap<>();

    /** Takes the report's clauses that would count as failing, in order, and tells which of them only compare. */
    boolean onlyCompares(Clause clause) {
        var named = clause.mentions(Mention.Version.class);
        boolean older = !named.isEmpty() && named.stream().allMatch(this::isOlder);
        named.forEach(mention ->
                numbered(mention).ifPresent(version -> firstFailing.putIfAbsent(mention.component(), version)));
        return older
                && clause.isIn(Block.Kind.PROSE)
                && clause.tokens().size() >= SHORTEST_REMARK
                && !(clause.fails() && clause.restsOn(Grounds.NOUN))
                && !clause.hasAny(Cue.PERSISTS, Cue.DITTO, Cue.TRIED, Cue.OWN_STACK);
    }

    private boolean isOlder(Mention.Version mention) {
        var failing = firstFailing.get(mention.component());
        return failing != null
                && !failing.text().startsWith(mention.version())
                && numbered(mention).filter(it -> it.compareTo(failing) < 0).isPresent();
    }

    private static Optional<Version> numbered(Mention.Version mention) {
        return Version.parse(mention.version()).filter(it -> !it.numbers().isEmpty());
    }
}
