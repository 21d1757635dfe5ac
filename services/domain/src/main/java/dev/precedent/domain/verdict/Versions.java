package dev.precedent.domain.verdict;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.domain.version.Version;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** What a stack's version of each suspect says by itself, from declared fixes or else from comparable runs. */
final class Versions {
    private final Issue issue;
    private final List<Fit> fits;
    private final Fixes fixes;
    private final Map<String, Ruling> rulings = new LinkedHashMap<>();
    private boolean relapsed;

    Versions(Stack stack, Issue issue, Suspects suspects, List<Fit> fits) {
        this.issue = issue;
        this.fits = fits;
        fixes = new Fixes(issue.knowledge().fixes());
        for (String name : suspects.components()) {
            // Of several installed versions, the worst counts.
            stack.components(name).stream()
                    .flatMap(own -> Stack.version(own).flatMap(version -> rule(name, version)).stream())
                    .min(Comparator.comparing(Ruling::clears)
                            .thenComparing(ruling -> !ruling.affects())
                            .thenComparing(Ruling::verdict))
                    .ifPresent(ruling -> rulings.put(name, ruling));
        }
    }

    /** A declared ruling goes before an inferred one. */
    Optional<Ruling> surest(Predicate<Ruling> test) {
        return rulings.values().stream().filter(test).min(Comparator.comparing(Ruling::verdict));
    }

    boolean affected(String component) {
        var ruling = rulings.get(component);
        return ruling != null && ruling.affects();
    }

    /** A report that names only a platform says nothing of the versions that the stack has. */
    boolean anyIn(Fit fit) {
        return rulings.isEmpty() || rulings.keySet().stream().anyMatch(fit::hasSame);
    }

    boolean everyAffectedIn(Fit fit) {
        return rulings.keySet().stream().filter(this::affected).allMatch(fit::hasSame);
    }

    boolean allClearedIn(Fit fit) {
        return rulings.entrySet().stream().allMatch(entry -> !entry.getValue().clears() || fit.hasSame(entry.getKey()));
    }

    /** The issue's status may say "fixed", so a ruling against the stack has to say why that is no comfort. */
    Ruling withRelapse(Ruling ruling) {
        return relapsed && ruling.affects()
                ? ruling.and(
                        ruling.verdict(), new Ruling(ruling.verdict(), "The fault came back after its fix.", List.of()))
                : ruling;
    }

    /** Whether a declared fix, or a good version that the failing run lacked, outweighs that run. */
    boolean outweigh(Fit failing) {
        return rulings.entrySet().stream()
                .anyMatch(entry -> entry.getValue().verdict() == Verdict.WORKS
                        || (entry.getValue().clears() && !failing.hasSame(entry.getKey())));
    }

    private Optional<Ruling> rule(String component, Version own) {
        var comparable = fits.stream().filter(fit -> speaksFor(component, fit)).toList();
        var declared = fixes.rule(component, own);
        boolean regressed = declared.filter(Ruling::upgraded).isPresent() && regressedBy(component, own);
        relapsed |= regressed;
        var inferred = new Timeline(component, comparable)
                .infer(own, regressed ? Status.of(Status.State.OPEN) : issue.status());
        if (declared.isEmpty() || regressed) {
            return inferred;
        }
        boolean olderThanFault = declared.get().verdict() == Verdict.LIKELY_FAILS
                && inferred.filter(Ruling::clears).isPresent();
        return olderThanFault ? inferred : declared;
    }

    /** A working run speaks for a version only if no other suspect could be the reason that it worked. */
    private static boolean speaksFor(String component, Fit fit) {
        return fit.comparable(other -> fit.fails() || other.equals(component));
    }

    /** Whether the fault came back in a fixed version that is no newer than this one. */
    private boolean regressedBy(String component, Version own) {
        Predicate<Component> noNewer = seen -> seen.name().equals(component)
                && Stack.version(seen)
                        .filter(version -> version.compareTo(own) <= 0)
                        .isPresent();
        return fits.stream()
                .filter(Fit::fails)
                .anyMatch(fit -> fit.seen().configuration().components().stream()
                        .filter(noNewer)
                        .anyMatch(seen -> fixes.contradictedBy(fit.seen(), seen).isPresent()));
    }
}
