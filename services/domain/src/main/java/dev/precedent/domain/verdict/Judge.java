package dev.precedent.domain.verdict;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge.WorkaroundEntry;
import dev.precedent.domain.knowledge.Standing;
import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.domain.verdict.Fit.Match;
import dev.precedent.domain.version.Version;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Holds one stack against one issue: by runs of the same stack first, then by declared versions, then by inference. */
final class Judge {
    private final Stack stack;
    private final Issue issue;
    private final Suspects suspects;
    private final Fixes fixes;

    /** Closest first. */
    private final List<Fit> fits;

    /** What the stack's version of each suspect says by itself. */
    private final Map<String, Ruling> byVersion = new LinkedHashMap<>();

    Judge(Stack stack, Issue issue, Suspects suspects) {
        this.stack = stack;
        this.issue = issue;
        this.suspects = suspects;
        fixes = new Fixes(issue.knowledge().fixes());
        fits = issue.knowledge().observations().stream()
                .map(seen -> Fit.of(seen, stack, suspects))
                .sorted(Comparator.comparingDouble(Fit::closeness).reversed())
                .toList();
        for (String name : suspects.components()) {
            stack.components(name).stream()
                    .flatMap(own -> Stack.version(own.version()).flatMap(version -> rule(name, version)).stream())
                    .min(Comparator.comparing(Ruling::clears))
                    .ifPresent(ruling -> byVersion.put(name, ruling));
        }
    }

    Optional<Assessment> assess() {
        return observed().or(this::inferred).or(this::undecided).map(this::assessment);
    }

    private Optional<Ruling> rule(String component, Version own) {
        // A working run speaks for a version only if nothing else sets it apart from the stack.
        var timeline = new Timeline(
                component,
                fits.stream()
                        .filter(fit -> fit.fails()
                                ? fit.comparable(any -> true)
                                : !fit.has(item -> item.suspect()
                                        && item.match() == Match.DIFFERENT
                                        && !item.component().equals(component)))
                        .toList());
        var inferred = timeline.infer(own, issue.status());
        var declared = fixes.rule(component, own);
        if (declared.isEmpty() || (declared.get().upgraded() && regressedBy(component, own))) {
            return inferred;
        }
        boolean olderThanFault = declared.get().verdict() == Verdict.LIKELY_FAILS
                && inferred.filter(Ruling::clears).isPresent();
        return olderThanFault ? inferred : declared;
    }

    /** Whether the fault came back in a fixed version that is no newer than this one. */
    private boolean regressedBy(String component, Version own) {
        return fits.stream()
                .filter(Fit::fails)
                .anyMatch(fit -> fit.seen().configuration().components().stream()
                        .filter(seen -> seen.name().equals(component))
                        .filter(seen -> Stack.version(seen.version())
                                .filter(version -> version.compareTo(own) <= 0)
                                .isPresent())
                        .anyMatch(seen -> fixes.contradictedBy(fit.seen(), seen).isPresent()));
    }

    private Optional<Ruling> observed() {
        var failing = closest(
                fit -> fit.fails() && fit.direct() && speaksForVersions(fit) && !fixedSince(fit), Verdict.FAILS);
        var working = closest(fit -> !fit.fails() && fit.direct() && concernsStack(), Verdict.WORKS);
        if (failing.isPresent() && working.isPresent()) {
            return Optional.of(failing.get().and(Verdict.MIXED, working.get()));
        }
        boolean upgraded = byVersion.values().stream().anyMatch(Ruling::upgraded);
        return failing.or(
                () -> working.map(works -> new Ruling(works.verdict(), works.reason(), works.evidence(), upgraded)));
    }

    /** A report that names only a platform says nothing of the versions that the stack has. */
    private boolean speaksForVersions(Fit fit) {
        return byVersion.isEmpty() || byVersion.keySet().stream().anyMatch(fit::hasSame);
    }

    private boolean fixedSince(Fit fit) {
        return byVersion.entrySet().stream()
                .anyMatch(entry -> entry.getValue().verdict() == Verdict.WORKS
                        || (entry.getValue().clears() && !fit.hasSame(entry.getKey())));
    }

    /** Working on x86_64 is no news to a stack that has none of the software in question. */
    private boolean concernsStack() {
        return sharedSuspects().findAny().isPresent()
                || suspects.components().isEmpty()
                || stack.configuration().components().isEmpty();
    }

    private Optional<Ruling> inferred() {
        var cleared = byVersion.values().stream().filter(Ruling::clears).min(Comparator.comparing(Ruling::verdict));
        if (cleared.isPresent()) {
            return cleared;
        }
        Predicate<String> affected =
                name -> byVersion.containsKey(name) && byVersion.get(name).affects();
        var working = closest(
                fit -> !fit.fails()
                        && fit.sharesSuspect()
                        && concernsStack()
                        && !fit.has(item -> item.suspect() && item.match() != Match.SAME),
                Verdict.LIKELY_WORKS);
        var failing = fits.stream()
                .filter(fit -> fit.fails() && fit.comparable(affected) && concernsStack() && touches(fit, affected))
                .findFirst();
        if (working.isPresent()) {
            return failing.filter(fit -> !fit.has(item -> item.suspect() && item.match() != Match.SAME))
                    .map(fit -> ruling(fit, Verdict.MIXED).and(Verdict.MIXED, working.get()))
                    .or(() -> working);
        }
        var version = byVersion.values().stream().filter(Ruling::affects).min(Comparator.comparing(Ruling::verdict));
        boolean elsewhereOnly = fits.stream().anyMatch(Fit::fails)
                && fits.stream().noneMatch(fit -> fit.fails() && fit.comparable(any -> true));
        if (version.isPresent()
                && !elsewhereOnly
                && (failing.isEmpty()
                        ? !issue.knowledge().fixes().isEmpty()
                        : version.get().verdict() == Verdict.FAILS)) {
            return version;
        }
        return failing.map(fit ->
                version.isEmpty() || byVersion.keySet().stream().allMatch(fit::hasSame)
                        ? ruling(fit, Verdict.LIKELY_FAILS)
                        : version.get().and(Verdict.LIKELY_FAILS, ruling(fit, Verdict.LIKELY_FAILS)));
    }

    /** Whether a failing run has a suspect in common with the stack, at a version that is the same or as bad. */
    private boolean touches(Fit fit, Predicate<String> affected) {
        boolean versioned = fit.has(item -> item.suspect() && affected.test(item.component()));
        boolean unfixed = issue.status().state().open() || issue.status().state() == Status.State.MITIGATED;
        return versioned
                || (fit.sharesSuspect()
                        && speaksForVersions(fit)
                        && (unfixed || !fit.has(item -> item.match() == Match.VAGUE)));
    }

    private Optional<Ruling> undecided() {
        var related = closest(
                fit -> fit.fails()
                        && (fit.holdsWholeStack()
                                || fit.has(item ->
                                        item.suspect() && !item.component().isEmpty() && item.match() != Match.UNLISTED)
                                || fit.has(item -> item.match() == Match.SAME
                                        && !item.commonplace()
                                        && (item.suspect() || !item.component().isEmpty()))),
                Verdict.UNKNOWN);
        var version = byVersion.values().stream()
                .filter(ruling -> ruling.verdict() == Verdict.UNKNOWN)
                .findFirst();
        return version.or(() -> related)
                .or(() -> sharedSuspects()
                        .findFirst()
                        .map(own -> new Ruling(
                                Verdict.UNKNOWN,
                                "No report can be compared with " + Stack.words(own) + ".",
                                List.of())));
    }

    private Stream<Component> sharedSuspects() {
        return stack.configuration().components().stream()
                .filter(own -> suspects.include(own.name()) || own.name().equals(suspects.project()));
    }

    private Optional<Ruling> closest(Predicate<Fit> test, Verdict verdict) {
        return fits.stream().filter(test).findFirst().map(fit -> ruling(fit, verdict));
    }

    private static Ruling ruling(Fit fit, Verdict verdict) {
        return new Ruling(verdict, fit.describe(), fit.seen().evidence());
    }

    private Assessment assessment(Ruling ruling) {
        var workarounds = issue.knowledge().workarounds();
        var unnecessary = workarounds.stream()
                .filter(workaround -> ruling.upgraded() && (helped(workaround) || applied(workaround)))
                .toList();
        String inUse = workarounds.stream()
                .filter(workaround -> ruling.affects() && helped(workaround) && applied(workaround))
                .map(workaround -> " You already use the workaround " + workaround.text() + ".")
                .findFirst()
                .orElse("");
        boolean inferred = ruling.verdict() == Verdict.LIKELY_FAILS || ruling.verdict() == Verdict.LIKELY_WORKS;
        return new Assessment(
                ruling.verdict(),
                (inferred ? "Inferred: " : "") + ruling.reason() + inUse,
                ruling.evidence(),
                unnecessary,
                rank(ruling, !unnecessary.isEmpty()));
    }

    private static boolean helped(WorkaroundEntry workaround) {
        return workaround.state() == Standing.WORKS || workaround.state() == Standing.DISPUTED;
    }

    private boolean applied(WorkaroundEntry workaround) {
        return stack.configuration().settings().stream().anyMatch(workaround.text()::contains);
    }

    /** The verdict sets the whole number. Closeness, and whether the issue still stands on its own, order the rest. */
    private double rank(Ruling ruling, boolean retires) {
        boolean central =
                sharedSuspects().findAny().isPresent() || fits.stream().anyMatch(Fit::sharesSuspect);
        int tier = switch (ruling.verdict()) {
            case FAILS, MIXED -> central ? 6 : 4;
            case LIKELY_FAILS -> 5;
            case WORKS, LIKELY_WORKS -> retires ? 3 : 1;
            case UNKNOWN -> central ? 2 : 0;
        };
        var status = issue.status();
        boolean dismissed = status.state() == Status.State.DUPLICATE || status.reason() == Status.Reason.USER_ERROR;
        double closeness = fits.isEmpty() ? 0 : fits.getFirst().closeness();
        return tier + (dismissed ? 0.1 : 0.9) * closeness + (status.state().open() ? 0.05 : 0);
    }
}
