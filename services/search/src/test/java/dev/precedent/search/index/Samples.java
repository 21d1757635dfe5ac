package dev.precedent.search.index;

import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.knowledge.Issue;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Builds an issue from events. */
public final class Samples {
    public static final Vocabulary VOCABULARY = new Vocabulary() {
        @Override
        public String component(String name) {
            return name.equalsIgnoreCase("ompi") ? "openmpi" : name.toLowerCase(Locale.ROOT);
        }

        @Override
        public Platform platform(String name) {
            return new Platform(name.equalsIgnoreCase("amd64") ? "x86_64" : name, Platform.Kind.ARCH);
        }

        @Override
        public Set<String> families(String platform) {
            return platform.equals("zen3") ? Set.of("zen3", "x86_64") : Set.of(platform);
        }
    };

    private final List<Recorded> events = new ArrayList<>();
    private final int id;
    private final String project;

    private Samples(int id, String project) {
        this.id = id;
        this.project = project;
    }

    /** Issue n is opened on day n of 2024, by user n. */
    public static Samples issue(int id, String project, String title, String body) {
        return new Samples(id, project)
                .then(new Event.IssueOpened(body, title, List.of(), new Event.Origin("R-" + id, null, null)));
    }

    public Samples then(Event event) {
        var at = Instant.parse("2024-01-01T12:00:00Z").plus(Duration.ofDays(id - 1L + 100L * events.size()));
        var author = new Author("user" + id, false);
        events.add(new Recorded(id + events.size(), id, new IssueKey(project, id), event, author, at, null));
        return this;
    }

    public Samples comment(String body) {
        return then(new Event.CommentPosted(body, build().posts().size(), null));
    }

    public Samples fact(Claim claim) {
        return then(new Event.FactStated(claim, null, null));
    }

    public Samples seen(Outcome outcome, String component, String version, String platform) {
        var stack = new Configuration(
                List.of(new Component(component, version)), List.of(VOCABULARY.platform(platform)), List.of());
        return fact(new Observation(outcome, stack, null));
    }

    public Issue build() {
        return Issue.of(IssueState.replay(events));
    }
}
