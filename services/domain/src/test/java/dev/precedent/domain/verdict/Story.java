package dev.precedent.domain.verdict;

import dev.precedent.domain.Named;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.fact.Workaround;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Issue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An issue told as events. Configurations are written as {@code ucx@1.16.0/vendor zen3 UCX_TLS=rc}. */
final class Story {
    private static final Map<String, Platform.Kind> KINDS = Map.of(
            "x86_64", Platform.Kind.ARCH,
            "aarch64", Platform.Kind.ARCH,
            "zen2", Platform.Kind.CPU,
            "zen3", Platform.Kind.CPU,
            "a100", Platform.Kind.GPU,
            "h100", Platform.Kind.GPU,
            "slingshot", Platform.Kind.FABRIC,
            "infiniband", Platform.Kind.FABRIC,
            "ubuntu", Platform.Kind.OS,
            "rhel", Platform.Kind.OS);

    static final Vocabulary VOCABULARY = new Vocabulary() {
        @Override
        public String component(String name) {
            return name.toLowerCase(Locale.ROOT).replace(" ", "");
        }

        @Override
        public Platform platform(String name) {
            return new Platform(component(name), KINDS.getOrDefault(component(name), Platform.Kind.MACHINE));
        }

        @Override
        public Set<String> families(String platform) {
            return platform.startsWith("zen") ? Set.of(platform, "x86_64") : Set.of(platform);
        }
    };

    private final IssueKey key;
    private final List<Recorded> events = new ArrayList<>();

    Story(String project, String title) {
        key = new IssueKey(project, 1);
        then(new Event.IssueOpened("", title, List.of(), null));
    }

    Story fails(String configuration) {
        return state(new Observation(Outcome.FAILS, configuration(configuration), null));
    }

    Story openedWith(String configuration) {
        var source = new Event.Source(new Span(0, 0, 0, false), Instant.EPOCH);
        return then(
                new Event.FactStated(new Observation(Outcome.FAILS, configuration(configuration), null), source, null));
    }

    Story works(String configuration) {
        return state(new Observation(Outcome.WORKS, configuration(configuration), null));
    }

    Story fix(String component, String branch, String introduced, String fixed) {
        return state(new Fix(component, branch, introduced, fixed));
    }

    Story tried(String workaround, Trial.Result result) {
        return state(new Trial(new Workaround(workaround), result, Configuration.EMPTY, null));
    }

    Story status(Status status) {
        return then(new Event.StatusChanged(status));
    }

    Optional<Assessment> check(String stack) {
        return new Stack(configuration(stack), VOCABULARY).assess(issue());
    }

    String verdict(String stack) {
        return check(stack).map(assessment -> assessment.verdict().id()).orElse("unrelated");
    }

    List<Flag> flags() {
        return Flags.of(issue(), VOCABULARY);
    }

    static Configuration configuration(String text) {
        var components = new ArrayList<Component>();
        var platforms = new ArrayList<Platform>();
        var settings = new ArrayList<String>();
        for (String item : text.split(" ", -1)) {
            var parts = item.split("[@/]", -1);
            if (parts.length > 1) {
                var origin = parts.length > 2
                        ? Named.parse(Component.Origin.class, parts[2]).orElseThrow()
                        : null;
                components.add(new Component(parts[0], parts[1].isEmpty() ? null : parts[1], origin));
            } else if (item.contains("=")) {
                settings.add(item);
            } else {
                platforms.add(VOCABULARY.platform(item));
            }
        }
        return new Configuration(components, platforms, settings);
    }

    private Issue issue() {
        return Issue.of(IssueState.replay(events));
    }

    private Story state(Claim claim) {
        return then(new Event.FactStated(claim, null, null));
    }

    private Story then(Event event) {
        long position = events.size() + 1L;
        events.add(new Recorded(
                position, 1, key, event, new Author("user1", true), Instant.ofEpochSecond(position), null));
        return this;
    }
}
