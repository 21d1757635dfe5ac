package dev.precedent.domain.knowledge;

import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Parts;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Question;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.knowledge.Knowledge.Backed;
import dev.precedent.domain.knowledge.Knowledge.ObservationEntry;
import dev.precedent.domain.knowledge.Knowledge.PlatformEntry;
import dev.precedent.domain.knowledge.Knowledge.VersionEntry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds facts up to {@link Knowledge}, leaving out what was withdrawn or corrected. */
final class Tally {
    private static final int EVIDENCE_SHOWN = 20;

    private final List<Fact> standing;
    private final Map<Integer, Set<String>> struckByPost = new HashMap<>();
    private final Map<Component, Seen> versions = new LinkedHashMap<>();
    private final Map<Platform, Seen> platforms = new LinkedHashMap<>();
    private final Map<String, Run> runs = new LinkedHashMap<>();

    private record Run(Observation observation, List<Fact> facts) {}

    private static final class Seen {
        private final List<Fact> facts = new ArrayList<>();
        private Verdict verdict = Verdict.UNKNOWN;

        void add(Outcome outcome, Fact fact) {
            verdict =
                    verdict == Verdict.UNKNOWN || verdict == Verdict.of(outcome) ? Verdict.of(outcome) : Verdict.MIXED;
            facts.add(fact);
        }
    }

    Tally(Collection<Fact> facts) {
        standing = facts.stream().filter(Fact::stands).sorted(Fact.IN_ORDER).toList();
        for (var fact : facts) {
            if (!fact.struck().isEmpty()) {
                struckByPost
                        .computeIfAbsent(fact.post(), post -> new HashSet<>())
                        .addAll(fact.struck());
            }
        }
    }

    Knowledge knowledge() {
        for (var fact : standing) {
            switch (fact.claim()) {
                case Observation observation -> add(observation, fact);
                case Fix fix -> add(fix, fact);
                default -> {}
            }
        }
        return new Knowledge(
                versions.entrySet().stream()
                        .map(e -> new VersionEntry(
                                e.getKey().name(),
                                e.getKey().version(),
                                e.getValue().verdict,
                                evidence(e.getValue().facts)))
                        .toList(),
                platforms.entrySet().stream()
                        .map(e -> new PlatformEntry(
                                e.getKey().name(),
                                e.getKey().kind(),
                                e.getValue().verdict,
                                evidence(e.getValue().facts)))
                        .toList(),
                runs.values().stream().map(Tally::entry).toList(),
                Workarounds.of(standing),
                backed(Signature.class),
                backed(Question.class),
                backed(Reference.class),
                backed(Fix.class),
                backed(Link.class),
                latestConclusion());
    }

    static List<Evidence> evidence(List<Fact> facts) {
        int skipped = Math.max(0, facts.size() - EVIDENCE_SHOWN);
        return Stream.concat(facts.stream().limit(1), facts.stream().skip(1L + skipped))
                .map(Evidence::of)
                .toList();
    }

    private void add(Observation stated, Fact fact) {
        Set<String> struck =
                fact.span() == null ? Set.copyOf(fact.struck()) : struckByPost.getOrDefault(fact.post(), Set.of());
        var observation = struck.isEmpty() ? stated : Parts.without(stated, struck);
        var configuration = observation.configuration();
        if (configuration.namesNothing() && fact.occurrences() == 0) {
            return;
        }
        runs.computeIfAbsent(observation.key(), key -> new Run(observation, new ArrayList<>()))
                .facts()
                .add(fact);
        configuration.components().forEach(c -> addVersion(c.name(), c.version(), observation.outcome(), fact));
        configuration
                .platforms()
                .forEach(p -> platforms.computeIfAbsent(p, key -> new Seen()).add(observation.outcome(), fact));
    }

    private void add(Fix fix, Fact fact) {
        addVersion(fix.component(), fix.introduced(), Outcome.FAILS, fact);
        addVersion(fix.component(), fix.fixed(), Outcome.WORKS, fact);
    }

    private void addVersion(String component, @Nullable String version, Outcome outcome, Fact fact) {
        if (version != null) {
            versions.computeIfAbsent(new Component(component, version), key -> new Seen())
                    .add(outcome, fact);
        }
    }

    private static ObservationEntry entry(Run run) {
        var seen = run.observation();
        long occurrences = run.facts().stream().mapToLong(Fact::occurrences).sum();
        return new ObservationEntry(
                seen.outcome(), seen.configuration(), seen.symptom(), occurrences, evidence(run.facts()));
    }

    private <C extends Claim> List<Backed<C>> backed(Class<C> kind) {
        var byKey = new LinkedHashMap<String, List<Fact>>();
        for (var fact : standing) {
            if (kind.isInstance(fact.claim())) {
                byKey.computeIfAbsent(fact.claim().key(), key -> new ArrayList<>())
                        .add(fact);
            }
        }
        return byKey.values().stream()
                .map(same -> new Backed<>(kind.cast(same.getFirst().claim()), evidence(same)))
                .toList();
    }

    private @Nullable Backed<Conclusion> latestConclusion() {
        for (var fact : standing.reversed()) {
            if (fact.claim() instanceof Conclusion conclusion) {
                return new Backed<>(conclusion, List.of(Evidence.of(fact)));
            }
        }
        return null;
    }
}
