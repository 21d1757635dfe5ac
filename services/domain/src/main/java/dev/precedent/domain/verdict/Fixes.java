package dev.precedent.domain.verdict;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Knowledge.Backed;
import dev.precedent.domain.knowledge.Knowledge.ObservationEntry;
import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.domain.version.Version;
import dev.precedent.domain.version.VersionRange;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the declared introduced and fixed versions say of a version, branch by branch. */
final class Fixes {

    private record Bound(Version version, Backed<Fix> fix) {}

    private final List<Backed<Fix>> all;

    Fixes(List<Backed<Fix>> all) {
        this.all = all;
    }

    Optional<Ruling> rule(String component, Version own) {
        var fixes = of(component);
        var onBranch = onBranch(fixes, own);
        String name = component + " " + own.text();
        var within = bounds(fixes).filter(bound -> splits(bound.version, own)).findFirst();
        if (within.isPresent()) {
            return Optional.of(new Ruling(
                    Verdict.MIXED,
                    name + " may stand for releases before and after " + within.get().version
                            + ", which differ. Name the whole version.",
                    within.get().fix.evidence()));
        }
        var fixed = fixedFor(own, fixes);
        if (fixed.isPresent() && own.compareTo(fixed.get().version) >= 0) {
            var fix = fixed.get().fix;
            boolean sure = fix.claim().branch() == null || onBranch.contains(fix);
            String reason = sure
                    ? " holds the fix, which came in "
                    : " is newer than every fixed branch; the last was fixed in ";
            return Optional.of(new Ruling(
                    sure ? Verdict.WORKS : Verdict.LIKELY_WORKS,
                    name + reason + fixed.get().version + ".",
                    fix.evidence(),
                    true));
        }
        var introduced = introduced(onBranch, own).or(() -> introduced(fixes, own));
        String until =
                fixed.map(bound -> " It is fixed in " + bound.version + ".").orElse(" No fix is declared for it.");
        if (introduced.isEmpty()) {
            return fixed.map(bound ->
                    new Ruling(Verdict.LIKELY_FAILS, name + " is older than the fix." + until, bound.fix.evidence()));
        }
        var since = introduced.get();
        boolean sure = since.fix.claim().branch() == null || onBranch.contains(since.fix);
        if (isCandidateFor(own, since.version)) {
            return Optional.of(new Ruling(
                    Verdict.LIKELY_FAILS,
                    name + " led up to " + since.version + ", in which the fault came." + until,
                    since.fix.evidence()));
        }
        if (own.compareTo(since.version) < 0) {
            return Optional.of(new Ruling(
                    sure ? Verdict.WORKS : Verdict.LIKELY_WORKS,
                    name + " is older than the fault, which came in " + since.version + ".",
                    since.fix.evidence()));
        }
        return Optional.of(new Ruling(
                sure ? Verdict.FAILS : Verdict.LIKELY_FAILS,
                name + " has the fault, which came in " + since.version + "." + until,
                since.fix.evidence()));
    }

    /**
     * The fixed version that this failing run contradicts. A branch's tip, or the version then in development, fails
     * until the fix is made, so such a report counts only if it came after the fix.
     */
    Optional<Version> contradictedBy(ObservationEntry failing, Component component) {
        return Stack.version(component)
                .flatMap(seen -> fixedFor(seen, of(component.name()))
                        .filter(bound -> seen.compareTo(bound.version) >= 0)
                        .filter(bound -> isLaterRelease(seen, bound.version)
                                || cameAfter(
                                        failing.evidence(), bound.fix.evidence().getFirst())))
                .map(Bound::version);
    }

    /** Whether a version in short, such as 4.1, names a series that this bound lies within. */
    private static boolean splits(Version bound, Version own) {
        return own.kind() == Version.Kind.RELEASE
                && own.numbers().size() < bound.numbers().size()
                && own.numbers().size() <= VersionRange.NUMBERS_IN_A_SERIES
                && bound.compareTo(own) > 0
                && VersionRange.prefix(own).contains(bound);
    }

    private static Stream<Bound> bounds(List<Backed<Fix>> fixes) {
        return Stream.concat(bounds(fixes, Fix::introduced), bounds(fixes, Fix::fixed));
    }

    private static Stream<Bound> bounds(List<Backed<Fix>> fixes, Function<Fix, @Nullable String> end) {
        return fixes.stream()
                .flatMap(fix -> Stack.version(fix.claim().component(), end.apply(fix.claim()))
                        .map(version -> new Bound(version, fix))
                        .stream());
    }

    private static boolean isCandidateFor(Version own, Version release) {
        return own.kind() == Version.Kind.PRE_RELEASE
                && release.kind() == Version.Kind.RELEASE
                && own.numbers().equals(release.numbers());
    }

    private static boolean isLaterRelease(Version seen, Version fixed) {
        return seen.kind() == Version.Kind.RELEASE
                && !seen.equals(fixed)
                && Objects.equals(seen.branch(), fixed.branch());
    }

    private static boolean cameAfter(List<Evidence> reports, Evidence fix) {
        return reports.stream().anyMatch(report -> {
            var span = report.span();
            if (span == null) {
                return report.position() > fix.position();
            }
            return fix.span() == null
                    ? span.post() > 0 && report.fact() > fix.fact()
                    : span.post() > fix.span().post();
        });
    }

    private List<Backed<Fix>> of(String component) {
        return all.stream()
                .filter(fix -> fix.claim().component().equals(component))
                .toList();
    }

    /**
     * The fix on the version's own branch or, when that branch declares nothing, the newest of all, unless the fault
     * came in again between that and the version.
     */
    private static Optional<Bound> fixedFor(Version own, List<Backed<Fix>> fixes) {
        var onBranch = onBranch(fixes, own);
        return bounds(onBranch.isEmpty() ? fixes : onBranch, Fix::fixed)
                .max(Comparator.comparing(Bound::version))
                .filter(fixed -> bounds(fixes, Fix::introduced)
                        .noneMatch(again ->
                                again.version.compareTo(fixed.version) > 0 && again.version.compareTo(own) <= 0));
    }

    /** The last start up to this version, or else the first after it. */
    private static Optional<Bound> introduced(List<Backed<Fix>> fixes, Version own) {
        return bounds(fixes, Fix::introduced)
                .filter(start -> start.version.compareTo(own) <= 0)
                .max(Comparator.comparing(Bound::version))
                .or(() -> bounds(fixes, Fix::introduced).min(Comparator.comparing(Bound::version)));
    }

    private static List<Backed<Fix>> onBranch(List<Backed<Fix>> fixes, Version own) {
        return fixes.stream().filter(fix -> onBranch(fix.claim(), own)).toList();
    }

    /** A fix that names no branch is on the branch of its fixed version. */
    private static boolean onBranch(Fix fix, Version own) {
        String branch = fix.branch() != null
                ? fix.branch()
                : Stack.version(fix.component(), fix.fixed())
                        .map(Version::branch)
                        .orElse(null);
        return Stack.version(fix.component(), branch)
                .map(VersionRange::prefix)
                .filter(range -> range.contains(own))
                .isPresent();
    }
}
