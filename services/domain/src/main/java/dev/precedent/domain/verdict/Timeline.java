package dev.precedent.domain.verdict;

import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.domain.version.Version;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The versions of one component that were seen failing or working in comparable runs, and what lies between them. */
final class Timeline {
    private record Point(Version version, boolean fails, List<Evidence> evidence) {
        String words() {
            return version.text() + ", which " + (fails ? "fails" : "works");
        }
    }

    private final String component;
    private final NavigableMap<Version, Point> points = new TreeMap<>();

    /** A version that both failed and worked counts as failing. */
    Timeline(String component, List<Fit> comparable) {
        this.component = component;
        for (var fit : comparable) {
            fit.seen().configuration().components().stream()
                    .filter(seen -> seen.name().equals(component))
                    .flatMap(seen -> Stack.version(seen).stream())
                    .forEach(version -> points.merge(
                            version,
                            new Point(version, fit.fails(), fit.seen().evidence()),
                            (first, next) -> first.fails ? first : next));
        }
    }

    boolean failsBefore(Version version) {
        return points.headMap(version).values().stream().anyMatch(Point::fails);
    }

    /** Empty when no failing version is known, so that nothing can be inferred. */
    Optional<Ruling> infer(Version own, Status status) {
        if (points.values().stream().noneMatch(Point::fails)) {
            return Optional.empty();
        }
        var exact = points.get(own);
        if (exact != null) {
            return Optional.of(
                    like(exact, own, "was seen " + (exact.fails ? "failing" : "working") + " in a similar run", exact));
        }
        var older = points.lowerEntry(own);
        var newer = points.higherEntry(own);
        if (older != null && newer != null) {
            return Optional.of(between(older.getValue(), own, newer.getValue()));
        }
        var nearest = Objects.requireNonNull(older != null ? older : newer).getValue();
        String place = "is " + (older != null ? "newer" : "older") + " than " + nearest.words();
        if (!nearest.fails || (sameBranch(nearest, own) && (older == null || status.state() != Status.State.FIXED))) {
            return Optional.of(like(nearest, own, place, nearest));
        }
        return Optional.of(
                older != null && unfixed(status) && sameMajor(nearest.version, own)
                        ? like(nearest, own, place + ", and no fix is known", nearest)
                        : like(null, own, place + ", and nothing is known of it", nearest));
    }

    static boolean unfixed(Status status) {
        return status.state().open() || status.state() == Status.State.MITIGATED;
    }

    private Ruling between(Point older, Version own, Point newer) {
        String place = "lies between " + older.words() + ", and " + newer.words();
        boolean likeOlder = sameBranch(older, own);
        if (older.fails == newer.fails || likeOlder != sameBranch(newer, own)) {
            return like(likeOlder ? older : newer, own, place, older, newer);
        }
        return like(null, own, place, older, newer);
    }

    private Ruling like(@Nullable Point model, Version own, String place, Point... grounds) {
        var verdict = model == null ? Verdict.UNKNOWN : model.fails ? Verdict.LIKELY_FAILS : Verdict.LIKELY_WORKS;
        return new Ruling(
                verdict,
                component + " " + own.text() + " " + place + ".",
                Stream.of(grounds)
                        .flatMap(point -> point.evidence.stream())
                        .distinct()
                        .toList(),
                verdict == Verdict.LIKELY_WORKS && failsBefore(own));
    }

    private static boolean sameBranch(Point point, Version own) {
        return own.branch() != null && Objects.equals(own.branch(), point.version.branch());
    }

    private static boolean sameMajor(Version failing, Version own) {
        return own.numbers().isEmpty()
                || failing.numbers().stream().limit(1).allMatch(own.numbers().getFirst()::equals);
    }
}
