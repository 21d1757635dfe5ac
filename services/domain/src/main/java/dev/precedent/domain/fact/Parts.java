package dev.precedent.domain.fact;

import java.util.Set;

/**
 * Names for the single versions and platforms of an observation. A correction is kept by part, so it still holds when a
 * better reader groups the same post's words differently.
 */
public final class Parts {
    private Parts() {}

    public static String of(Outcome outcome, Component component) {
        return outcome.id() + " component " + component.label();
    }

    public static String of(Outcome outcome, Platform platform) {
        return outcome.id() + " platform " + platform.name();
    }

    public static Observation without(Observation seen, Set<String> struck) {
        var all = seen.configuration();
        var left = new Configuration(
                all.components().stream()
                        .filter(c -> !struck.contains(of(seen.outcome(), c)))
                        .toList(),
                all.platforms().stream()
                        .filter(p -> !struck.contains(of(seen.outcome(), p)))
                        .toList(),
                all.settings());
        return new Observation(seen.outcome(), left, seen.symptom());
    }
}
