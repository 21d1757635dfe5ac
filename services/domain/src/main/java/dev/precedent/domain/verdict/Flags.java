package dev.precedent.domain.verdict;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Evidence;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge.ObservationEntry;
import dev.precedent.domain.version.VersionRange;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds an issue's flags: at most one of each kind, for the latest report that raises it. */
public final class Flags {
    private Flags() {}

    public static List<Flag> of(Issue issue, Vocabulary vocabulary) {
        var failing = issue.knowledge().observations().reversed().stream()
                .filter(seen -> seen.outcome() == Outcome.FAILS)
                .toList();
        return Stream.concat(regression(issue, failing).stream(), reopen(issue, failing, vocabulary).stream())
                .toList();
    }

    private static Optional<Flag> regression(Issue issue, List<ObservationEntry> failing) {
        if (issue.knowledge().fixes().isEmpty()) {
            return recurrence(issue, failing);
        }
        var fixes = new Fixes(issue.knowledge().fixes());
        return failing.stream()
                .flatMap(seen -> seen.configuration().components().stream()
                        .flatMap(component -> fixes
                                .contradictedBy(seen, component)
                                .map(fixed -> new Flag(
                                        Flag.Kind.REGRESSION,
                                        "Seen failing with " + Stack.words(component) + ", though it was fixed in "
                                                + fixed + ".",
                                        seen.evidence()))
                                .stream()))
                .findFirst();
    }

    /** With no fixed version to go by, a bot's report after the issue was marked fixed counts. */
    private static Optional<Flag> recurrence(Issue issue, List<ObservationEntry> failing) {
        var decision = issue.head().decision();
        var occurrences = issue.head().occurrences();
        if (decision == null
                || decision.status().state() != Status.State.FIXED
                || occurrences == null
                || !occurrences.last().isAfter(decision.at())) {
            return Optional.empty();
        }
        return failing.stream()
                .filter(seen -> seen.occurrences() > 0)
                .findFirst()
                .map(seen -> new Flag(
                        Flag.Kind.REGRESSION,
                        "Reported again after it was marked fixed, and no fixed version is declared.",
                        seen.evidence()));
    }

    private static Optional<Flag> reopen(Issue issue, List<ObservationEntry> failing, Vocabulary vocabulary) {
        if (issue.status().state() != Status.State.NOT_PURSUED) {
            return Optional.empty();
        }
        var covers = covers(issue, failing);
        int known = postsKnown(issue);
        return failing.stream()
                .filter(seen -> seen.evidence().stream()
                        .map(Evidence::span)
                        .anyMatch(span -> span == null || span.post() >= known))
                .flatMap(seen -> outside(covers, seen.configuration(), vocabulary)
                        .map(covered -> new Flag(
                                Flag.Kind.REOPEN,
                                "Seen failing with " + words(seen.configuration()) + ", while the decision covers only "
                                        + covered + ".",
                                seen.evidence()))
                        .stream())
                .findFirst();
    }

    /** An unsupported configuration that nobody spelt out is taken to be the platforms of the opening post. */
    private static Configuration covers(Issue issue, List<ObservationEntry> failing) {
        var status = issue.status();
        if (status.covers() != null) {
            return status.covers();
        }
        var reported = failing.stream()
                .filter(seen -> status.reason() == Status.Reason.UNSUPPORTED_CONFIG)
                .filter(seen ->
                        seen.evidence().stream().map(Evidence::span).anyMatch(span -> span != null && span.post() == 0))
                .flatMap(seen -> seen.configuration().platforms().stream())
                .distinct()
                .toList();
        return new Configuration(List.of(), reported, List.of());
    }

    /** How many posts the decision was made in view of. */
    private static int postsKnown(Issue issue) {
        var decision = issue.head().decision();
        var conclusion = issue.knowledge().conclusion();
        var span = conclusion == null ? null : conclusion.evidence().getFirst().span();
        return decision != null ? decision.posts() : span == null ? 1 : span.post() + 1;
    }

    /** The covered item that the run contradicts. Leaving an item out contradicts nothing. */
    private static Optional<String> outside(Configuration covers, Configuration run, Vocabulary vocabulary) {
        var stack = new Stack(run, vocabulary);
        var platforms = covers.platforms().stream()
                .filter(stack.platforms()::exclude)
                .filter(excluded -> covers.platforms().stream()
                        .noneMatch(other -> other.kind() == excluded.kind()
                                && !stack.platforms().exclude(other)))
                .map(Platform::name);
        var components = covers.components().stream()
                .filter(covered -> !stack.components(covered.name()).isEmpty())
                .filter(covered -> stack.components(covered.name()).stream()
                        .anyMatch(own -> covers.components().stream().noneMatch(any -> holds(any, own))))
                .map(covered -> Stack.words(covered)
                        + (covered.origin() == null
                                ? ""
                                : " (" + covered.origin().id() + ")"));
        var settings = covers.settings().stream().filter(stack::setsOtherwise);
        return Stream.of(platforms, components, settings)
                .flatMap(items -> items)
                .findFirst();
    }

    /** A covered version may be a range, such as {@code <1.16}. */
    private static boolean holds(Component covered, Component own) {
        if (!covered.name().equals(own.name())
                || (covered.origin() != null && own.origin() != null && covered.origin() != own.origin())) {
            return false;
        }
        return covered.version() == null
                || VersionRange.parse(covered.version())
                        .flatMap(range -> Stack.version(own).map(range::contains))
                        .orElse(true);
    }

    private static String words(Configuration run) {
        return String.join(
                ", ",
                Stream.concat(
                                run.platforms().stream().map(Platform::name),
                                run.components().stream().map(Stack::words))
                        .limit(6)
                        .toList());
    }
}
