package dev.precedent.domain.verdict;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.version.Version;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Somebody's configuration, ready to be held against many issues. What it does not list is unknown, not absent. */
public final class Stack {
    /** One check meets the same few versions thousands of times. */
    private static final Map<String, Optional<Version>> PARSED = new ConcurrentHashMap<>();

    private static final int MOST_PARSED = 10_000;
    private static final Pattern OLD_JAVA =
            Pattern.compile("(?:1\\.([5-8])(?:\\.0)?|([5-8]))(?:[_u](\\d{1,3}))?(?:-b\\d++)?");

    private final Configuration configuration;
    private final Vocabulary vocabulary;
    private final Map<String, List<Component>> components;
    private final Platforms platforms;

    /** The configuration uses the vocabulary's own names. */
    public Stack(Configuration configuration, Vocabulary vocabulary) {
        this.configuration = configuration;
        this.vocabulary = vocabulary;
        components = configuration.components().stream().collect(Collectors.groupingBy(Component::name));
        platforms = new Platforms(configuration.platforms(), vocabulary);
    }

    /** Empty when the issue has nothing to do with this stack, or shares only a bystander with it. */
    public Optional<Assessment> assess(Issue issue) {
        return new Judge(this, issue, new Suspects(issue, vocabulary)).assess();
    }

    Configuration configuration() {
        return configuration;
    }

    List<Component> components(String name) {
        return components.getOrDefault(name, List.of());
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    Platforms platforms() {
        return platforms;
    }

    boolean setsOtherwise(String setting) {
        String variable = setting.substring(0, setting.indexOf('=') + 1);
        var own = configuration.settings();
        return !variable.isEmpty() && !own.contains(setting) && own.stream().anyMatch(s -> s.startsWith(variable));
    }

    static Optional<Version> version(Component component) {
        return version(component.name(), component.version());
    }

    static Optional<Version> version(String component, @Nullable String written) {
        var text = written != null && component.equals("openjdk") ? modernJava(written) : written;
        if (PARSED.size() > MOST_PARSED) {
            PARSED.clear();
        }
        return text == null ? Optional.empty() : PARSED.computeIfAbsent(text, Version::parse);
    }

    /** Java before 9 writes 8 as 1.8, and its update 8.0.392 as 1.8.0_392 or 8u392. */
    private static String modernJava(String written) {
        var old = OLD_JAVA.matcher(written);
        if (!old.matches()) {
            return written;
        }
        var major = Objects.requireNonNullElse(old.group(1), old.group(2));
        return old.group(3) == null ? major : major + ".0." + old.group(3);
    }

    /** The same for every spelling of one version. */
    static String spelling(Component component) {
        return version(component).map(Version::key).orElse(String.valueOf(component.version()));
    }

    static String words(Component component) {
        return component.version() == null ? component.name() : component.name() + " " + component.version();
    }
}
