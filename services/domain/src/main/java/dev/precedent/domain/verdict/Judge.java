package dev.precedent.domain.verdict;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.domain.verdict.Fit.Match;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Holds one stack against one issue: by runs of the same stack first, then by its versions, then by similar runs. */
final class Judge {
    private final Stack stack;
    private final Issue issue;
    private final Suspects suspects;
    private final Versions versions;

    /** The stack's components that the issue is about. */
    private final List<Component> shared;

    /** Closest first. */
    private final List<Fit> fits;

    Judge(Stack stack, Issue issue, Suspects suspects) {
        this.stack = stack;
        this.issue = issue;
        this.suspects = suspects;
        fits = issue.knowledge().observations().stream()
                .map(seen -> Fit.of(seen, stack, suspects))
                .sorted(Comparator.comparingDouble(Fit::closeness).reversed())
                .toList();
        versions = new Versions(stack, issue, suspects, fits);
        shared = stack.configuration().components().stream()
                .filter(own -> suspects.include(own.name()) || own.name().equals(suspects.project()))
                .toList();
    }

    Optional<Assessment> assess() {
        boolean central = !shared.isEmpty() || fits.stream().anyMatch(Fit::sharesSuspect);
        double closeness = fits.isEmpty() ? 0 : fits.getFirst().closeness();
        return observed()
                .or(() -> versions.surest(Ruling::clears))
                .map(this::unlessSeenFailing)
                .or(() -> versions.surest(ruling -> ruling.verdict() == Verdict.MIXED))
                .or(() -> concernsStack() ? inferred() : Optional.empty())
                .or(this::undecided)
                .map(versions::withRelapse)
                .map(ruling ->
                        Assessment.of(ruling, issue, stack.configuration().settings(), central, closeness));
    }

    /** Working on x86_64 is no news to a stack that has none of the software in question. */
    private boolean concernsStack() {
        return !shared.isEmpty()
                || suspects.components().isEmpty()
                || stack.configuration().components().isEmpty();
    }

    private Optional<Ruling> observed() {
        var failing = closest(fit -> fit.fails() && fit.direct() && versions.anyIn(fit) && !versions.outweigh(fit));
        var working = closest(fit -> !fit.fails() && fit.direct() && concernsStack());
        if (failing.isPresent()) {
            return failing.map(
                    fit -> working.map(other -> mixed(fit, other)).orElseGet(() -> fit.ruling(Verdict.FAILS)));
        }
        boolean upgraded = versions.surest(Ruling::upgraded).isPresent();
        return working.map(
                fit -> new Ruling(Verdict.WORKS, fit.describe(), fit.seen().evidence(), upgraded));
    }

    /** A fix explains why a version failed once. Nothing explains a failure before the fault is said to have come in. */
    private Ruling unlessSeenFailing(Ruling ruling) {
        boolean tooOld = ruling.clears()
                && !ruling.upgraded()
                && versions.surest(Ruling::clears).isPresent();
        return closest(fit -> tooOld && fit.fails() && fit.direct() && versions.allClearedIn(fit))
                .map(fit -> fit.ruling(Verdict.FAILS).and(Verdict.MIXED, ruling))
                .orElse(ruling);
    }

    private Optional<Ruling> inferred() {
        var working = closest(fit -> !fit.fails() && fit.sharesEverySuspect());
        if (working.isPresent()) {
            return Optional.of(closest(fit -> fit.fails() && fit.sharesEverySuspect())
                    .map(failing -> mixed(failing, working.get()))
                    .orElseGet(() -> working.get().ruling(Verdict.LIKELY_WORKS)));
        }
        var version = versions.surest(Ruling::affects);
        var failing = closest(fit -> fit.fails() && fit.comparable(versions::affected) && touches(fit));
        if (failing.isEmpty()) {
            return version.filter(ruling -> !issue.knowledge().fixes().isEmpty() && !failsOnlyElsewhere());
        }
        var similar = failing.get().ruling(Verdict.LIKELY_FAILS);
        if (version.isEmpty()
                || (version.get().verdict() != Verdict.FAILS && versions.everyAffectedIn(failing.get()))) {
            return Optional.of(similar);
        }
        boolean addsNothing =
                version.get().verdict() == Verdict.FAILS || failing.get().suspectCount() < 2;
        return addsNothing ? version : Optional.of(version.get().and(Verdict.LIKELY_FAILS, similar));
    }

    /** Whether a failing run has a suspect in common with the stack, at a version that is the same or as bad. */
    private boolean touches(Fit fit) {
        boolean outdated =
                !Timeline.unfixed(issue.status()) && fit.has(item -> item.suspect() && item.match() == Match.VAGUE);
        return fit.has(item -> versions.affected(item.component()))
                || (fit.sharesSuspect() && versions.anyIn(fit) && !outdated);
    }

    private boolean failsOnlyElsewhere() {
        var failing = fits.stream().filter(Fit::fails).toList();
        return !failing.isEmpty() && failing.stream().noneMatch(fit -> fit.comparable(any -> true));
    }

    private Optional<Ruling> undecided() {
        return versions.surest(ruling -> ruling.verdict() == Verdict.UNKNOWN)
                .or(() -> closest(fit -> fit.fails() && fit.related()).map(fit -> fit.ruling(Verdict.UNKNOWN)))
                .or(() -> shared.stream()
                        .findFirst()
                        .map(own -> new Ruling(
                                Verdict.UNKNOWN,
                                "No report can be compared with " + Stack.words(own) + ".",
                                List.of())));
    }

    private Optional<Fit> closest(Predicate<Fit> test) {
        return fits.stream().filter(test).findFirst();
    }

    private static Ruling mixed(Fit failing, Fit working) {
        return failing.ruling(Verdict.FAILS).and(Verdict.MIXED, working.ruling(Verdict.WORKS));
    }
}
