package dev.precedent.domain.command;

import dev.precedent.domain.Refusal;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.issue.Status;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides links. Two issues have at most one between them, and each holds its own end. */
public final class Linking {
    private Linking() {}

    /** An event for one of the two ends. */
    public record Step(IssueState issue, Event event) {}

    public static List<Step> link(
            IssueState from, Link.Kind kind, IssueState to, Function<IssueKey, IssueState> issues) {
        var source = from.head().key();
        var link = new Link(kind, to.head().key(), false);
        if (source.equals(link.issue())) {
            throw Refusal.invalid("number", "an issue cannot be linked to itself");
        }
        var existing = end(from, to);
        if (existing.isPresent()
                && (kind == Link.Kind.SUGGESTED
                        || (existing.get().stands() && existing.get().claim().equals(link)))) {
            return List.of();
        }
        if (kind == Link.Kind.DUPLICATE_OF) {
            if (!source.project().equals(link.issue().project())) {
                throw Refusal.invalid("kind", "duplicate-of stays within a project; use same-failure across projects");
            }
            if (leadsTo(to, source, issues)) {
                throw Refusal.conflict(link.issue().label() + " is itself a duplicate of " + source.label());
            }
        }
        var steps = new ArrayList<>(unlink(from, to));
        steps.add(new Step(
                from, new Event.IssueLinked(link, existing.map(Fact::id).orElse(null))));
        steps.add(new Step(
                to,
                new Event.IssueLinked(
                        link.mirroredFor(source), end(to, from).map(Fact::id).orElse(null))));
        return steps;
    }

    /** What a source tracker calls a duplicate: the same failure, where it crosses projects. Of a cycle, the last link is left out. */
    public static List<Step> imported(
            IssueState duplicate, IssueState original, Function<IssueKey, IssueState> issues) {
        if (!duplicate.head().key().project().equals(original.head().key().project())) {
            return link(duplicate, Link.Kind.SAME_FAILURE, original, issues);
        }
        return leadsTo(original, duplicate.head().key(), issues)
                ? List.of()
                : link(duplicate, Link.Kind.DUPLICATE_OF, original, issues);
    }

    /** An issue that was closed as a duplicate of the other one alone opens again. */
    public static List<Step> unlink(IssueState one, IssueState other) {
        var steps = new ArrayList<Step>();
        unlinkEnd(one, other, steps);
        unlinkEnd(other, one, steps);
        return steps;
    }

    /** The issues that this one is a duplicate of. */
    public static List<IssueKey> originals(IssueState issue) {
        return issue.statedFacts().stream()
                .filter(Fact::stands)
                .flatMap(fact ->
                        fact.claim() instanceof Link link && link.kind() == Link.Kind.DUPLICATE_OF && !link.incoming()
                                ? Stream.of(link.issue())
                                : Stream.empty())
                .toList();
    }

    private static void unlinkEnd(IssueState holder, IssueState other, List<Step> steps) {
        end(holder, other).filter(Fact::stands).ifPresent(fact -> {
            steps.add(new Step(holder, new Event.IssueUnlinked((Link) fact.claim(), fact.id())));
            if (holder.head().declaredStatus().state() == Status.State.DUPLICATE
                    && originals(holder).equals(List.of(other.head().key()))) {
                steps.add(new Step(holder, new Event.StatusChanged(Status.OPEN)));
            }
        });
    }

    private static Optional<Fact> end(IssueState holder, IssueState other) {
        return holder.statedFacts().stream()
                .filter(fact -> fact.claim() instanceof Link link
                        && link.issue().equals(other.head().key()))
                .findFirst();
    }

    private static boolean leadsTo(IssueState start, IssueKey goal, Function<IssueKey, IssueState> issues) {
        var seen = new HashSet<IssueKey>();
        var waiting = new ArrayDeque<>(originals(start));
        while (!waiting.isEmpty() && !seen.contains(goal)) {
            var next = waiting.remove();
            if (seen.add(next)) {
                waiting.addAll(originals(issues.apply(next)));
            }
        }
        return seen.contains(goal);
    }
}
