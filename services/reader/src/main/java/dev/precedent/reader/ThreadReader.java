package dev.precedent.reader;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.reader.catalog.Catalog;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the facts out of a thread. Thread-safe and deterministic. */
public final class ThreadReader {
    private static final int RULES = 1;
    private static final Pattern NAME =
            Pattern.compile("([A-Za-z][\\w+]{0,40})(?:[ /@=-]{1,2}v?(\\d{1,4}(?:\\.\\d{1,4}){1,3}))?");

    private final Catalog catalog;

    public ThreadReader(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Changes when the same thread may read differently. */
    public String version() {
        return RULES + "-" + catalog.digest().substring(0, 12);
    }

    public List<Finding> read(Discussion discussion) {
        var body = discussion.posts().getFirst().body();
        var stack = readStack(body);
        return stack.namesNothing()
                ? List.of()
                : List.of(new Finding(new Observation(Outcome.FAILS, stack, null), new Span(0, 0, body.length(), false)));
    }

    /** Every component and platform in a pasted module list, Spack spec, package list, tool output or sentence. */
    public Configuration readStack(String pasted) {
        var components = new LinkedHashSet<Component>();
        var platforms = new LinkedHashSet<Platform>();
        NAME.matcher(pasted).results().forEach(match -> {
            var key = Catalog.key(match.group(1));
            var component = catalog.knownComponent(key);
            var platform = catalog.writtenPlatform(key, match.group(1));
            if (component != null && match.group(2) != null) {
                components.add(new Component(component, match.group(2)));
            } else if (platform != null) {
                platforms.add(platform);
            }
        });
        return new Configuration(List.copyOf(components), List.copyOf(platforms), List.of());
    }
}
