package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Joins sightings into whole configurations. A part that is named with one value holds for all of them; one that is
 * named with several, such as two versions of a library, gives a configuration for each.
 */
final class Combinations {
    static final int MOST = 30;

    private Combinations() {}

    static List<Finding> of(List<Sighting> sightings, Outcome outcome, @Nullable String symptom) {
        var all = new Stack();
        for (var sighting : sightings) {
            sighting.stack().components.forEach(all::add);
            all.platforms.addAll(sighting.stack().platforms);
            all.settings.addAll(sighting.stack().settings);
        }
        var named = List.copyOf(all.components);
        all.components.removeIf(part -> named.stream().anyMatch(whole -> isPartOf(part, whole)));
        if (all.namesNothing()) {
            return List.of();
        }
        var components = bySlot(all.components, Component::name);
        var platforms = bySlot(all.platforms, Combinations::slot);
        var findings = new LinkedHashMap<String, Finding>();
        boolean varies = components.size() < all.components.size() || platforms.size() < all.platforms.size();
        for (var sighting : varies ? sightings : List.<Sighting>of()) {
            var ownComponents = varying(sighting.stack().components, Component::name, components);
            var ownPlatforms = varying(sighting.stack().platforms, Combinations::slot, platforms);
            for (int i = 0; i < Math.max(most(ownComponents), most(ownPlatforms)) && findings.size() < MOST; i++) {
                var stack = new Stack();
                pick(components, ownComponents, i).forEach(stack::add);
                stack.platforms.addAll(pick(platforms, ownPlatforms, i));
                stack.settings.addAll(all.settings);
                var seen = new Observation(outcome, stack.configuration(), symptom);
                findings.putIfAbsent(
                        seen.key(),
                        new Finding(
                                seen,
                                covering(sightings.stream()
                                        .filter(other ->
                                                other.equals(sighting) || isCommon(other, components, platforms))
                                        .toList())));
            }
        }
        return findings.isEmpty()
                ? List.of(new Finding(new Observation(outcome, all.configuration(), symptom), covering(sightings)))
                : List.copyOf(findings.values());
    }

    /** Whether a sighting names a part that holds for every configuration. */
    private static boolean isCommon(
            Sighting sighting, Map<String, List<Component>> components, Map<String, List<Platform>> platforms) {
        return sighting.stack().components.stream()
                        .anyMatch(part ->
                                components.getOrDefault(part.name(), List.of()).size() == 1)
                || sighting.stack().platforms.stream()
                        .anyMatch(part ->
                                platforms.getOrDefault(slot(part), List.of()).size() == 1);
    }

    /** The jar netty-common says no more than Netty of the same version. */
    private static boolean isPartOf(Component part, Component whole) {
        return Objects.equals(part.version(), whole.version()) && part.name().startsWith(whole.name() + "-");
    }

    /** A machine has one of each of these. Names of processors and systems nest instead: zen3 is an EPYC. */
    private static String slot(Platform platform) {
        return switch (platform.kind()) {
            case ARCH, GPU, OS, FABRIC, MACHINE -> platform.kind().id();
            case CPU, SYSTEM -> platform.name();
        };
    }

    private static <T> Map<String, List<T>> bySlot(Collection<T> parts, Function<T, String> slot) {
        return parts.stream().collect(Collectors.groupingBy(slot, LinkedHashMap::new, Collectors.toList()));
    }

    private static <T> Map<String, List<T>> varying(
            Collection<T> parts, Function<T, String> slot, Map<String, List<T>> all) {
        var own = bySlot(parts, slot);
        own.keySet().removeIf(name -> all.getOrDefault(name, List.of()).size() < 2);
        return own;
    }

    private static <T> int most(Map<String, List<T>> slots) {
        return slots.values().stream().mapToInt(List::size).max().orElse(0);
    }

    private static <T> List<T> pick(Map<String, List<T>> all, Map<String, List<T>> own, int index) {
        var picked = new ArrayList<T>();
        all.forEach((slot, values) -> {
            var choices = own.getOrDefault(slot, values.size() == 1 ? values : List.of());
            if (!choices.isEmpty()) {
                picked.add(choices.get(Math.min(index, choices.size() - 1)));
            }
        });
        return picked;
    }

    /** From the first sighting in the body to the last; the title only if the body has none. */
    private static Span covering(List<Sighting> sightings) {
        var named = sightings.stream()
                .filter(sighting -> !sighting.stack().namesNothing())
                .map(Sighting::span)
                .toList();
        var last = named.getLast();
        var first = named.stream()
                .filter(span -> span.inTitle() == last.inTitle())
                .findFirst()
                .orElse(last);
        return new Span(last.post(), first.start(), last.end(), last.inTitle());
    }
}
