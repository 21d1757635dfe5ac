package dev.precedent.domain.verdict;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.knowledge.Knowledge.ObservationEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** How one observation compares with a stack, item by item. */
record Fit(ObservationEntry seen, List<Item> items, boolean holdsWholeStack) {
    private static final int ITEMS_NAMED = 5;

    enum Match {
        SAME,
        /** The stack has the component, but one side gives no version. */
        VAGUE,
        DIFFERENT,
        UNLISTED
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
        var own = stack.configuration();
        long same = items.stream().filter(item -> item.match == Match.SAME).count();
        return new Fit(
                seen, items, same >= own.components().size() + own.platforms().size());
    }

    private static Item compare(List<Component> theirs, List<Component> own, boolean suspect) {
        var other = theirs.getFirst();
        boolean commonplace = Suspects.isCommonplace(other.name());
        for (var candidate : theirs) {
            if (own.stream().anyMatch(component -> same(component, candidate))) {
                return new Item(Stack.words(candidate), other.name(), Match.SAME, suspect, commonplace);
            }
        }
        boolean vague = other.version() == null || own.stream().allMatch(component -> component.version() == null);
        var match = own.isEmpty() ? Match.UNLISTED : vague ? Match.VAGUE : Match.DIFFERENT;
        String origin = other.origin() == null ? "" : " (" + other.origin().id() + ")";
        return new Item(Stack.words(other) + origin, other.name(), match, suspect, commonplace);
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
        if (has(item -> item.match == Match.DIFFERENT)) {
            return false;
        }
        return holdsWholeStack
                ? has(item -> item.match == Match.SAME && (item.suspect || !item.commonplace))
                : sharesSuspect() && !has(item -> item.suspect && item.match != Match.SAME);
    }

    /** Whether no suspect differs, leaving aside the versions of the components that pass the test. */
    boolean comparable(Predicate<String> excused) {
        return !has(item -> item.suspect
                && item.match == Match.DIFFERENT
                && (item.component.isEmpty() || !excused.test(item.component)));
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
                        case VAGUE -> 0.4;
                        case DIFFERENT -> item.component.isEmpty() ? 0 : 0.4;
                        case UNLISTED -> 0;
                    };
        }
        return shared / total;
    }

    /** Such as "Seen failing with ucx 1.16.0 and zen3. That run also had mpich main, which you do not list." */
    String describe() {
        String shared = list(item -> item.match == Match.SAME);
        String different = list(item -> item.match == Match.DIFFERENT || (item.match == Match.VAGUE && item.suspect));
        String unlisted = list(item -> item.match == Match.UNLISTED && item.suspect);
        String lead = fails() ? "Seen failing with " : "Seen working with ";
        if (shared.isEmpty()) {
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
