package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.version.Version;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Words;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Spots what a report brings in for comparison: "2.1 idles at 100%; 2.0 idles at 0". People say that an older version
 * fails too with words such as "also" and "same". Without them, they name it because it behaves otherwise.
 */
final class Yardsticks {
    private static final int SHORTEST_REMARK_ON_A_PLATFORM = 7;
    private static final int SUBJECT_REACH = 4;

    private final Map<String, Mention.Version> failing = new HashMap<>();
    private final Map<Platform.Kind, Platform> firstPlatform = new EnumMap<>(Platform.Kind.class);

    Yardsticks(List<Passage> report) {
        report.stream()
                .flatMap(passage -> passage.clauses().stream())
                .filter(clause -> clause.namesStack() && clause.stated() && !clause.works() && !clause.has(Cue.HISTORY))
                .forEach(this::note);
    }

    private void note(Clause clause) {
        for (var mention : clause.mentions(Mention.Version.class)) {
            if (Character.isDigit(mention.version().charAt(0))) {
                failing.merge(
                        mention.component(),
                        mention,
                        (one, other) -> clause.fails() && precedes(one, other) ? other : one);
            }
        }
        clause.mentions(Mention.Place.class)
                .forEach(place -> firstPlatform.putIfAbsent(place.platform().kind(), place.platform()));
    }

    /** Whether a clause with no plain verdict names nothing but older versions, or other platforms, than the failing ones. */
    boolean onlyCompares(Clause clause) {
        if (clause.printed()
                || !clause.namesStack()
                || (clause.fails() && clause.restsOn(Grounds.NOUN))
                || clause.hasAny(Cue.DITTO, Cue.TRIED, Cue.LIKEWISE)
                || (clause.has(Cue.PERSISTS) && !clause.has(Cue.STAYS_BEHIND))) {
            return false;
        }
        var versions = clause.mentions(Mention.Version.class);
        if (versions.isEmpty()) {
            var places = clause.mentions(Mention.Place.class);
            return !places.isEmpty()
                    && clause.isIn(Block.Kind.PROSE)
                    && !clause.tokens().getFirst().is("and")
                    && clause.tokens().size() >= SHORTEST_REMARK_ON_A_PLATFORM
                    && places.stream().allMatch(this::isOther);
        }
        return versions.stream().allMatch(this::isOlder)
                && clause.tokens().stream().anyMatch(token -> token.kind() == Token.Kind.WORD)
                && isStatement(clause);
    }

    /** Whether such a clause is about how the older version behaves, so that it shows it working. */
    static boolean tellsBehaviour(Clause clause) {
        var tokens = clause.tokens();
        for (int at = 0; at < tokens.size(); at++) {
            if (tokens.get(at).is("VERSION")) {
                boolean subject =
                        at == 0 || tokens.get(at - 1).isAny("and", "but", "whereas", "while", "old", "the", ",");
                boolean setting = at > 0 && tokens.get(at - 1).isAny("on", "with", "under", "in");
                return clause.isBrief() && !clause.fails() && ((subject && at < SUBJECT_REACH) || setting);
            }
        }
        return false;
    }

    /** "Client 1.2" and "built with 1.2" are parts of the stack. A statement goes on after the version, or has a verb. */
    private static boolean isStatement(Clause clause) {
        var words = clause.tokens().stream()
                .filter(token -> token.kind() != Token.Kind.SIGN)
                .toList();
        boolean goesOn = words.getLast().mention() == null;
        return !clause.hasAny(Cue.PART_OF_STACK, Cue.LEFT_BEHIND)
                && (goesOn || words.stream().anyMatch(token -> Words.AUXILIARY.has(token.word()) || token.is("it")));
    }

    private boolean isOther(Mention.Place place) {
        var kind = place.platform().kind();
        return kind != Platform.Kind.SYSTEM
                && !place.platform().equals(firstPlatform.getOrDefault(kind, place.platform()));
    }

    private boolean isOlder(Mention.Version mention) {
        return precedes(mention, failing.getOrDefault(mention.component(), mention));
    }

    static boolean precedes(Mention.Version one, Mention.Version other) {
        return !other.version().startsWith(one.version())
                && Version.parse(one.version())
                        .flatMap(first -> Version.parse(other.version()).filter(second -> first.compareTo(second) < 0))
                        .isPresent();
    }
}
