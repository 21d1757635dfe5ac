package dev.precedent.server.web.issue;

import dev.precedent.application.issue.IssueView;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.knowledge.Knowledge.ObservationEntry;
import dev.precedent.domain.knowledge.Knowledge.PlatformEntry;
import dev.precedent.domain.knowledge.Knowledge.VersionEntry;
import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.server.web.Words;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whole configurations side by side, failing ones first, with a column for each of the components most often named. */
public record Grid(List<String> components, List<Row> rows) {
    private static final int COLUMNS = 3;
    private static final int PARTS_IN_A_CELL = 6;

    /** {@code rest} holds the other components, and the settings. */
    public record Row(ObservationEntry entry, List<List<Part>> cells, List<Part> platforms, List<Part> rest) {}

    /** {@code entry} is the version or platform whose sources it leads to, and {@code outcome} how that has fared. */
    public record Part(String label, @Nullable Object entry, Verdict outcome) {
        static Part of(VersionEntry version) {
            return new Part(version.component() + " " + version.version(), version, version.outcome());
        }

        static Part of(PlatformEntry platform) {
            return new Part(platform.name(), platform, platform.outcome());
        }

        static Part plain(String label) {
            return new Part(label, null, Verdict.UNKNOWN);
        }
    }

    static Grid of(IssueView issue, int most) {
        var shown = chosen(issue.observations(), most);
        var columns = shown.stream()
                .flatMap(seen -> seen.configuration().components().stream()
                        .map(Component::name)
                        .distinct())
                .collect(Collectors.groupingBy(name -> name, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(COLUMNS)
                .map(Map.Entry::getKey)
                .toList();
        var known = Stream.concat(
                        issue.versions().stream().map(Part::of),
                        issue.platforms().stream().map(Part::of))
                .collect(Collectors.toMap(Part::label, part -> part, (first, other) -> first));
        return new Grid(
                columns, shown.stream().map(seen -> row(seen, columns, known)).toList());
    }

    public boolean hasPlatforms() {
        return rows.stream().anyMatch(row -> !row.platforms.isEmpty());
    }

    public boolean hasRest() {
        return rows.stream().anyMatch(row -> !row.rest.isEmpty());
    }

    Set<Object> entries() {
        return rows.stream()
                .flatMap(row -> Stream.concat(row.cells.stream(), Stream.of(row.platforms, row.rest)))
                .flatMap(List::stream)
                .flatMap(part -> Stream.ofNullable(part.entry))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** However many fail, those that work keep half of the room. */
    private static List<ObservationEntry> chosen(List<ObservationEntry> all, int most) {
        var working =
                all.stream().filter(seen -> seen.outcome() == Outcome.WORKS).toList();
        var failing = all.stream()
                .filter(seen -> seen.outcome() == Outcome.FAILS)
                .limit(Math.max(most / 2, most - working.size()));
        return Stream.concat(failing, working.stream()).limit(most).toList();
    }

    private static Row row(ObservationEntry seen, List<String> columns, Map<String, Part> known) {
        var all = seen.configuration();
        var cells = columns.stream()
                .map(name -> cell(all.components().stream()
                        .filter(c -> c.name().equals(name))
                        .map(c -> part(c, withoutName(c), known))))
                .toList();
        var others = all.components().stream()
                .filter(c -> !columns.contains(c.name()))
                .map(c -> part(c, Words.words(c), known));
        return new Row(
                seen,
                cells,
                cell(all.platforms().stream().map(p -> known.getOrDefault(p.name(), Part.plain(p.name())))),
                cell(Stream.concat(others, all.settings().stream().map(Part::plain))));
    }

    private static List<Part> cell(Stream<Part> parts) {
        var all = parts.toList();
        return all.size() <= PARTS_IN_A_CELL + 1
                ? all
                : Stream.concat(
                                all.stream().limit(PARTS_IN_A_CELL),
                                Stream.of(Part.plain(all.size() - PARTS_IN_A_CELL + " more")))
                        .toList();
    }

    private static Part part(Component component, String label, Map<String, Part> known) {
        var version = known.get(component.name() + " " + component.version());
        return version == null ? Part.plain(label) : new Part(label, version.entry, version.outcome);
    }

    private static String withoutName(Component component) {
        if (component.version() != null) {
            return Words.words(component).substring(component.name().length() + 1);
        }
        return component.origin() == null ? "some version" : component.origin().id();
    }
}
