package dev.precedent.domain.verdict;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.knowledge.Knowledge.ObservationEntry;
import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.domain.version.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * How one observation compares with a stack, item by item.
 *
 * @param holdsWholeStack the run had all that the stack lists, commonplace items aside
 */
record Fit(ObservationEntry seen, List<Item> items, boolean holdsWholeStack) {
    private static final int ITEMS_NAMED = 5;

    enum Match {
        SAME,
        /** The stack has the component, but one side gives no version, or the run was of a moving branch. */
        VAGUE,
        /** Another version on the same release branch. */
        NEAR,
        DIFFERENT,
        UNLISTED;

        boolean differs() {
            return this == NEAR || this == DIFFERENT;
        }
    }

    /** {@code component} is empty for a platform or a setting. */
    record Item(String words, String component, Match match, boolean suspect, boolean commonplace) {}

    static Fit of(ObservationEntry seen, Stack stack, Suspects suspects) {
        var items = new ArrayList<Item>();
        var configuration = seen.configuration();
        // A report may list several versions of a component, or several platforms of a kind: any one of them matches.
        configuration.components().stream()
                .collect(Collectors.groupingBy(Component::name, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, theirs) -> items.add(compare(theirs, stack.components(name), suspects.include(name))));
        var shared = configuration.platforms().stream()
                .filter(stack.platforms()::include)
                .toList();
        for (var platform : configuration.platforms()) {
            boolean same = shared.contains(platform);
            if (same || shared.stream().map(Platform::kind).noneMatch(platform.kind()::equals)) {
                var match = same ? Match.SAME : stack.platforms().exclude(platform) ? Match.DIFFERENT : Match.UNLISTED;
                items.add(new Item(
                        platform.name(), "", match, suspects.include(platform), Suspects.isCommonplace(platform)));
            }
        }
        for (String setting : configuration.settings()) {
            if (stack.setsOtherwise(setting)) {
                items.add(new Item(setting, "", Match.DIFFERENT, false, true));
            }
        }
        var names = items.stream()
                .filter(item -> item.match == Match.SAME)
                .map(Item::component)
                .toList();
        var ranOn = new Platforms(configuration.platforms(), stack.vocabulary());
        var own = stack.configuration();
        boolean whole =
                own.components().stream().allMatch(c -> Suspects.isCommonplace(c.name()) || names.contains(c.name()))
                        && own.platforms().stream()
                                .allMatch(platform -> Suspects.isCommonplace(platform) || ranOn.include(platform));
        boolean sharesSoftware = own.components().isEmpty() || names.stream().anyMatch(name -> !name.isEmpty());
        return new Fit(seen, items, whole && sharesSoftware);
    }

    private static Item compare(List<Component> theirs, List<Component> own, boolean suspect) {
        var other = theirs.getFirst();
        boolean commonplace = Suspects.isCommonplace(other.name());
        for (var candidate : theirs) {
            if (own.stream().anyMatch(component -> same(component, candidate))) {
                return new Item(Stack.words(candidate), other.name(), Match.SAME, suspect, commonplace);
            }
        }
        var match = own.isEmpty() ? Match.UNLISTED : mismatch(other, own.getFirst());
        String origin = other.origin() == null ? "" : " (" + other.origin().id() + ")";
        return new Item(Stack.words(other) + origin, other.name(), match, suspect, commonplace);
    }

    private static Match mismatch(Component theirs, Component own) {
        var version = Stack.version(theirs);
        if (Stack.spelling(theirs).equals(Stack.spelling(own))) {
            return Match.DIFFERENT;
        }
        if (theirs.version() == null
                || own.version() == null
                || version.filter(v -> v.kind() == Version.Kind.MOVING).isPresent()) {
            return Match.VAGUE;
        }
        var branch = version.map(Version::branch);
        return branch.isPresent() && branch.equals(Stack.version(own).map(Version::branch))
                ? Match.NEAR
                : Match.DIFFERENT;
    }

    private static boolean same(Component one, Component other) {
        return Stack.spelling(one).equals(Stack.spelling(other))
                && (one.origin() == null || other.origin() == null || one.origin() == other.origin());
    }

    boolean fails() {
        return seen.outcome() == Outcome.FAILS;
    }

    /** Whether this is a run of the stack itself, as far as both are described. */
    boolean direct() {
        if (has(item -> item.match.differs() || (item.suspect && item.match == Match.VAGUE))) {
            return false;
        }
        // A runtime alone does not stand for the library that failed on it.
        boolean lacksSuspect = has(item -> item.suspect && item.match == Match.UNLISTED && !item.commonplace);
        return holdsWholeStack
                ? has(item -> item.match == Match.SAME
                        && (!item.commonplace || (item.suspect && (!lacksSuspect || item.component.isEmpty()))))
                : sharesEverySuspect();
    }

    /** Whether the run has more in common with the stack than a compiler or an architecture, or all that was asked. */
    boolean related() {
        return has(item -> item.component.isEmpty()
                ? item.match == Match.SAME && (holdsWholeStack || (item.suspect && !item.commonplace))
                : (item.suspect && item.match != Match.UNLISTED)
                        || (item.match == Match.SAME && (holdsWholeStack || !item.commonplace)));
    }

    boolean sharesEverySuspect() {
        return sharesSuspect() && !has(item -> item.suspect && item.match != Match.SAME);
    }

    long suspectCount() {
        return items.stream().filter(Item::suspect).count();
    }

    Ruling ruling(Verdict verdict) {
        return new Ruling(verdict, describe(), seen.evidence());
    }

    /** Whether no suspect differs, leaving aside the versions of the components that pass the test. */
    boolean comparable(Predicate<String> excused) {
        return !has(item ->
                item.suspect && item.match.differs() && (item.component.isEmpty() || !excused.test(item.component)));
    }

    boolean sharesSuspect() {
        return has(item -> item.suspect && item.match == Match.SAME);
    }

    boolean hasSame(String component) {
        return has(item -> item.component.equals(component) && item.match == Match.SAME);
    }

    boolean has(Predicate<Item> test) {
        return items.stream().anyMatch(test);
    }

    /** From 0 to 1: how much of what matters in the observation the stack has. */
    double closeness() {
        double total = 1;
        double shared = 0;
        for (var item : items) {
            double weight = item.suspect ? 4 : item.commonplace ? 0.1 : 0.5;
            total += weight;
            shared += weight
                    * switch (item.match) {
                        case SAME -> 1;
                        case NEAR -> 0.7;
                        case VAGUE -> 0.4;
                        case DIFFERENT -> item.component.isEmpty() ? 0 : 0.4;
                        case UNLISTED -> 0;
                    };
        }
        return shared / total;
    }

    /** Such as "Seen failing with ucx 1.16.0 and zen3. It also had mpich main, which you do not list." */
    String describe() {
        String shared = list(item -> item.match == Match.SAME);
        String different = list(item -> item.match.differs() || (item.match == Match.VAGUE && item.suspect));
        String unlisted = list(item -> item.match == Match.UNLISTED && item.suspect);
        String lead = fails() ? "Seen failing with " : "Seen working with ";
        if (!direct() && !has(item -> item.match == Match.SAME && (item.suspect || !item.commonplace))) {
            return lead + list(item -> item.suspect || item.match != Match.UNLISTED) + ".";
        }
        return lead + shared + "."
                + (different.isEmpty() ? "" : " Unlike yours, that run had " + different + ".")
                + (unlisted.isEmpty() ? "" : " It also had " + unlisted + ", which you do not list.");
    }

    private String list(Predicate<Item> test) {
        var words = items.stream()
                .filter(test)
                .sorted((a, b) -> Boolean.compare(b.suspect, a.suspect))
                .limit(ITEMS_NAMED)
                .map(Item::words)
                .toList();
        return words.size() < 2
                ? String.join("", words)
                : String.join(", ", words.subList(0, words.size() - 1)) + " and " + words.getLast();
    }
}
