package dev.precedent.domain.verdict;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge.ObservationEntry;
import dev.precedent.domain.knowledge.Standing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The components and platforms that an issue is about, as against the bystanders of its failing runs: its project, what
 * its title or a workaround names, what has a fix, and what tells a working run from a failing one.
 */
public final class Suspects {
    /** Compilers, runtimes and build tools. They are suspects only when something points at them. */
    private static final Set<String> COMMONPLACE = Set.of(
            "gcc",
            "llvm",
            "clang",
            "glibc",
            "linux",
            "binutils",
            "cmake",
            "gmake",
            "ninja",
            "python",
            "perl",
            "numpy",
            "pip",
            "openjdk",
            "maven",
            "gradle",
            "go",
            "rust",
            "node",
            "npm",
            "docker",
            "git",
            "bash",
            "zlib",
            "openssl");

    private static final Pattern WORD = Pattern.compile("[A-Za-z][A-Za-z0-9+]*+");
    private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w+]*+(?:-[A-Za-z][\\w+]*+)*+");

    private final Vocabulary vocabulary;
    private final Set<String> components = new HashSet<>();
    private final Set<String> platforms = new HashSet<>();
    private final Map<String, Set<String>> failingVersions = new HashMap<>();
    private final Set<Platform> failingPlatforms = new HashSet<>();
    private final String project;

    public Suspects(Issue issue, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        project = vocabulary.component(issue.key().project());
        var knowledge = issue.knowledge();
        for (var failing : configurations(issue, Outcome.FAILS)) {
            failingPlatforms.addAll(failing.platforms());
            for (var component : failing.components()) {
                failingVersions
                        .computeIfAbsent(component.name(), name -> new HashSet<>())
                        .add(Stack.spelling(component));
            }
        }
        components.add(project);
        names(issue.title()).forEach(name -> {
            components.add(vocabulary.component(name));
            platforms.add(vocabulary.platform(name).name());
        });
        knowledge.workarounds().stream()
                .filter(workaround -> workaround.state() != Standing.FAILS)
                .flatMap(workaround -> names(workaround.text()).stream())
                .map(vocabulary::component)
                .filter(name -> !COMMONPLACE.contains(name))
                .forEach(components::add);
        components.retainAll(failingVersions.keySet());
        knowledge.fixes().forEach(fix -> components.add(fix.claim().component()));
        var failedOn = new Platforms(failingPlatforms, vocabulary);
        configurations(issue, Outcome.WORKS).forEach(working -> contrast(working, failedOn));
        if (components.isEmpty()) {
            failingVersions.keySet().stream()
                    .filter(name -> !COMMONPLACE.contains(name))
                    .forEach(components::add);
        }
        if (components.isEmpty()
                && failingPlatforms.stream().allMatch(Suspects::isCommonplace)
                && failingVersions.size() == 1) {
            components.addAll(failingVersions.keySet());
        }
    }

    public boolean include(String component) {
        return components.contains(component);
    }

    public boolean include(Platform platform) {
        return platforms.contains(platform.name()) || (components.isEmpty() && !isCommonplace(platform));
    }

    public List<String> components() {
        return components.stream().sorted().toList();
    }

    /** The component that the issue's project is named for, whether or not any report gives it. */
    String project() {
        return project;
    }

    /** Whether so many stacks hold this component that sharing it says nothing. */
    public static boolean isCommonplace(String component) {
        return COMMONPLACE.contains(component);
    }

    static boolean isCommonplace(Platform platform) {
        return platform.kind() == Platform.Kind.ARCH || platform.kind() == Platform.Kind.OS;
    }

    /** What a working run changed is what the fault may depend on. */
    private void contrast(Configuration working, Platforms failedOn) {
        var changed = working.components().stream()
                .filter(component -> !failingVersions
                        .getOrDefault(component.name(), Set.of())
                        .contains(Stack.spelling(component)))
                .filter(component -> failingVersions.containsKey(component.name())
                        || working.components().size() == 1)
                .map(Component::name)
                .toList();
        boolean explained = changed.stream().anyMatch(name -> components.contains(name) || !COMMONPLACE.contains(name));
        changed.stream()
                .filter(name -> !explained || !COMMONPLACE.contains(name))
                .forEach(components::add);
        var workedOn = new Platforms(working.platforms(), vocabulary);
        for (var platform : working.platforms()) {
            if (failedOn.exclude(platform) || (changed.isEmpty() && !failedOn.include(platform))) {
                platforms.add(platform.name());
                var rivals = failingPlatforms.stream().filter(workedOn::exclude).toList();
                failingPlatforms.stream()
                        .filter(failing -> rivals.isEmpty()
                                ? !workedOn.include(failing) && !isCommonplace(failing)
                                : rivals.contains(failing))
                        .forEach(failing -> platforms.add(failing.name()));
            }
        }
    }

    private static List<Configuration> configurations(Issue issue, Outcome outcome) {
        return issue.knowledge().observations().stream()
                .filter(seen -> seen.outcome() == outcome)
                .map(ObservationEntry::configuration)
                .toList();
    }

    /** Whatever could be a name: words, pairs of words such as "Open MPI", and compounds such as "flux-core". */
    private static List<String> names(String text) {
        var words = WORD.matcher(text).results().map(MatchResult::group).toList();
        var names = new ArrayList<>(words);
        for (int i = 1; i < words.size(); i++) {
            names.add(words.get(i - 1) + " " + words.get(i));
        }
        NAME.matcher(text).results().map(MatchResult::group).forEach(names::add);
        return names;
    }
}
