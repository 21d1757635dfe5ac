package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Platform;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.mention.Mention;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The components, platforms and settings gathered from one or more clauses. */
public final class Stack {
    private static final int MOST_IN_A_FACT = 150;
    private static final int ORIGIN_REACH = 4;

    final SequencedSet<Component> components = new LinkedHashSet<>();
    final SequencedSet<Platform> platforms = new LinkedHashSet<>();
    final SequencedSet<String> settings = new LinkedHashSet<>();

    private final int mostComponents;

    public Stack() {
        this(MOST_IN_A_FACT);
    }

    Stack(int mostComponents) {
        this.mostComponents = mostComponents;
    }

    /** Adds the clause's components and platforms. */
    public Stack add(Clause clause) {
        return add(clause, at -> true);
    }

    /** @param wanted tests the index of a token in the clause's sentence */
    Stack add(Clause clause, IntPredicate wanted) {
        var tokens = clause.sentence().tokens();
        for (int at = clause.from(); at < clause.to(); at++) {
            var mention = tokens.get(at).mention();
            if (mention == null || !wanted.test(at)) {
                continue;
            }
            if (mention instanceof Mention.Version version) {
                add(new Component(version.component(), version.version(), origin(clause, at)));
            } else if (mention instanceof Mention.Name name
                    && origin(clause, at) != null
                    && clause.mentions(Mention.Version.class).isEmpty()) {
                add(new Component(name.component(), null, origin(clause, at)));
            } else if (mention instanceof Mention.Place place) {
                platforms.add(place.platform());
            }
        }
        return this;
    }

    /** What is said twice of one component, once with its version and once with its origin, becomes one entry. */
    void add(Component added) {
        var same = components.stream()
                .filter(other -> other.name().equals(added.name()))
                .filter(other -> sameVersion(other.version(), added.version()) && agree(other.origin(), added.origin()))
                .findFirst()
                .orElse(added);
        var merged = new Component(
                added.name(),
                length(added.version()) < length(same.version()) ? same.version() : added.version(),
                added.origin() == null ? same.origin() : added.origin());
        if (!merged.equals(same)) {
            components.remove(same);
        }
        if (components.size() < mostComponents) {
            components.add(merged);
        }
    }

    boolean namesNothing() {
        return components.isEmpty() && platforms.isEmpty();
    }

    public Configuration configuration() {
        return new Configuration(List.copyOf(components), List.copyOf(platforms), List.copyOf(settings));
    }

    /** "2.0" may be short for "2.0.2". */
    private static boolean sameVersion(@Nullable String one, @Nullable String other) {
        return one == null
                || other == null
                || one.equals(other)
                || one.startsWith(other + ".")
                || other.startsWith(one + ".");
    }

    private static int length(@Nullable String version) {
        return version == null ? 0 : version.length();
    }

    private static boolean agree(@Nullable Object one, @Nullable Object other) {
        return one == null || other == null || one.equals(other);
    }

    /** The origin whose cue stands next to this token, with no other component between them. */
    private static Component.@Nullable Origin origin(Clause clause, int at) {
        var tokens = clause.sentence().tokens();
        for (var hit : clause.sentence().hits()) {
            var origin = switch (hit.cue()) {
                case Cue.VENDOR -> Component.Origin.VENDOR;
                case Cue.SELF_BUILT -> Component.Origin.SELF_BUILT;
                case Cue.BUNDLED -> Component.Origin.BUNDLED;
                default -> null;
            };
            boolean describesNext = hit.from() > at
                    && tokens.subList(hit.from(), Math.min(tokens.size(), hit.to() + 1)).stream()
                            .anyMatch(token -> token.is("VERSION"));
            int from = Math.min(at + 1, hit.from());
            int to = Math.max(at, hit.from());
            if (origin != null
                    && !describesNext
                    && to - from <= ORIGIN_REACH
                    && hit.from() >= clause.from()
                    && hit.from() < clause.to()
                    && tokens.subList(from, Math.max(from, to)).stream()
                            .noneMatch(token -> token.isAny("VERSION", ","))) {
                return origin;
            }
        }
        return null;
    }
}
