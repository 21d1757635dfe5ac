package dev.precedent.search.match;

import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.domain.knowledge.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says in words where a report ("here") and an issue ("there") disagree. */
final class Differences {
    private static final int MOST_LISTED = 4;

    private Differences() {}

    static List<String> between(
            Knowledge report, @Nullable Signature ours, Knowledge issue, @Nullable Signature theirs) {
        var differences = new ArrayList<String>();
        if (ours != null && theirs != null && !ours.fingerprint().equals(theirs.fingerprint())) {
            differences.addAll(disagreements(codes(ours), codes(theirs)));
            if (differences.isEmpty()) {
                failures(ours, theirs).ifPresent(differences::add);
            }
        }
        for (Knowledge.VersionEntry works : issue.versions()) {
            if (works.outcome() == Verdict.WORKS
                    && works.version() != null
                    && failingVersions(report)
                            .getOrDefault(works.component(), Set.of())
                            .contains(works.version())) {
                differences.add(works.component() + " " + works.version() + " fails here but works there");
            }
        }
        differences.addAll(disagreements(failingVersions(report), failingVersions(issue)));
        differences.addAll(disagreements(failingPlatforms(report), failingPlatforms(issue)));
        return differences;
    }

    private static Optional<String> failures(Signature ours, Signature theirs) {
        if (Failure.of(ours, 0).sameAs(Failure.of(theirs, 0))) {
            return Optional.empty();
        }
        if (!ours.message().equals(theirs.message())) {
            return Optional.of("The failure there: " + theirs.message());
        }
        return ours.frames().isEmpty() || theirs.frames().isEmpty()
                ? Optional.empty()
                : Optional.of("The stack: " + list(ours.frames()) + " here; " + list(theirs.frames()) + " there");
    }

    /** For each name that both give values of, and none in common. */
    private static List<String> disagreements(Map<String, Set<String>> here, Map<String, Set<String>> there) {
        var disagreements = new ArrayList<String>();
        here.forEach((name, ours) -> {
            Set<String> theirs = there.get(name);
            if (theirs != null && Collections.disjoint(ours, theirs) && disagreements.size() < MOST_LISTED) {
                disagreements.add(name + ": " + list(ours) + " here; " + list(theirs) + " there");
            }
        });
        return disagreements;
    }

    private static Map<String, Set<String>> codes(Signature signature) {
        return group(Errnos.codes(signature).stream(), Failure::nameOf, code -> code.substring(code.indexOf('=') + 1));
    }

    private static Map<String, Set<String>> failingVersions(Knowledge knowledge) {
        return group(
                knowledge.versions().stream()
                        .filter(entry ->
                                entry.version() != null && entry.outcome().seenFailing()),
                Knowledge.VersionEntry::component,
                entry -> String.valueOf(entry.version()));
    }

    private static Map<String, Set<String>> failingPlatforms(Knowledge knowledge) {
        return group(
                knowledge.platforms().stream().filter(entry -> entry.outcome().seenFailing()),
                entry -> entry.kind().id(),
                Knowledge.PlatformEntry::name);
    }

    private static <T> Map<String, Set<String>> group(
            Stream<T> items, Function<T, String> name, Function<T, String> value) {
        var groups = new LinkedHashMap<String, Set<String>>();
        items.forEach(item -> groups.computeIfAbsent(name.apply(item), key -> new LinkedHashSet<>())
                .add(value.apply(item)));
        return groups;
    }

    private static String list(Collection<String> values) {
        return values.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    }
}
