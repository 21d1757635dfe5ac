package dev.precedent.domain.verdict;

import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Vocabulary;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Some platforms, with every family that they belong to. */
final class Platforms {
    private final Vocabulary vocabulary;
    private final Set<Platform> named;
    private final Set<String> families;
    private final List<Platform> architectures;

    Platforms(Collection<Platform> named, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        this.named = Set.copyOf(named);
        families = this.named.stream()
                .flatMap(platform -> vocabulary.families(platform.name()).stream())
                .collect(Collectors.toSet());
        architectures = architectures(families);
    }

    /** Whether one of these is the platform or a member of it, as zen3 is of x86_64. */
    boolean include(Platform platform) {
        return families.contains(platform.name());
    }

    /** Whether these rule the platform out: they name another of its kind, or another architecture. */
    boolean exclude(Platform platform) {
        if (include(platform)) {
            return false;
        }
        var lineage = vocabulary.families(platform.name());
        var rivals = named.stream().filter(own -> own.kind() == platform.kind()).toList();
        var built = architectures(lineage);
        return (!rivals.isEmpty() && rivals.stream().noneMatch(own -> lineage.contains(own.name())))
                || (!built.isEmpty()
                        && !architectures.isEmpty()
                        && built.stream().noneMatch(architectures::contains));
    }

    private List<Platform> architectures(Set<String> names) {
        return names.stream()
                .map(vocabulary::platform)
                .filter(platform -> platform.kind() == Platform.Kind.ARCH)
                .toList();
    }
}
