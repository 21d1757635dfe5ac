package dev.precedent.server.web.issue;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.knowledge.Knowledge.ObservationEntry;
import dev.precedent.server.web.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whole configurations side by side, failing ones first, with a column for each of the components most often named. */
public record Grid(List<String> components, List<Row> rows, int omitted) {
    private static final int COLUMNS = 3;

    /** {@code rest} holds the other components, and the settings. */
    public record Row(ObservationEntry entry, List<String> cells, String platforms, String rest) {}

    static Grid of(List<ObservationEntry> observations, int most) {
        var byOutcome =
                observations.stream().collect(Collectors.partitioningBy(seen -> seen.outcome() == Outcome.FAILS));
        var failing = byOutcome.getOrDefault(true, List.of());
        var working = byOutcome.getOrDefault(false, List.of());
        // However many fail, those that work keep half of the room.
        int failures = Math.min(failing.size(), Math.max(most / 2, most - working.size()));
        var shown = Stream.concat(
                        failing.stream().limit(failures), working.stream().limit(most - failures))
                .toList();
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
        return new Grid(
                columns, shown.stream().map(seen -> row(seen, columns)).toList(), observations.size() - shown.size());
    }

    public boolean hasPlatforms() {
        return rows.stream().anyMatch(row -> !row.platforms.isEmpty());
    }

    public boolean hasRest() {
        return rows.stream().anyMatch(row -> !row.rest.isEmpty());
    }

    private static Row row(ObservationEntry seen, List<String> columns) {
        var all = seen.configuration();
        var others = all.components().stream()
                .filter(c -> !columns.contains(c.name()))
                .toList();
        return new Row(
                seen,
                columns.stream().map(name -> cell(all, name)).toList(),
                Words.listed(all.platforms().stream().map(Platform::name).toList()),
                Words.words(new Configuration(others, List.of(), all.settings())));
    }

    private static String cell(Configuration configuration, String name) {
        return Words.listed(configuration.components().stream()
                .filter(component -> component.name().equals(name))
                .map(component ->
                        Words.words(component).substring(name.length()).strip())
                .map(version -> version.isEmpty() ? "some version" : version)
                .toList());
    }
}
