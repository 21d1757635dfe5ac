package dev.precedent.server.web.issue;

import dev.precedent.application.issue.IssueView;
import dev.precedent.domain.knowledge.Knowledge.VersionEntry;
import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.domain.version.Version;
import dev.precedent.server.web.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The versions that an issue names.
 *
 * @param lines for each component whose versions tell a story, those that tell most first
 * @param lone versions of the other components
 */
public record VersionLines(List<Line> lines, List<VersionEntry> lone) {
    private static final int MOST_LINES = 8;
    private static final int MOST_STOPS = 12;
    private static final Comparator<VersionEntry> OLDEST_FIRST =
            Comparator.comparing(entry -> ordered(entry).map(Version::key).orElse("\uffff"));

    /** {@code omitted} counts versions that fared as both their neighbours did, or that found no room. */
    public record Line(String component, List<Stop> stops, int omitted) {
        public String failing() {
            return versions(Verdict.FAILS);
        }

        public String working() {
            return versions(Verdict.WORKS);
        }

        public String mixed() {
            return versions(Verdict.MIXED);
        }

        long outcomes() {
            return stops.stream().map(stop -> stop.entry.outcome()).distinct().count();
        }

        private String versions(Verdict outcome) {
            return Words.listed(stops.stream()
                    .filter(stop -> stop.entry.outcome() == outcome)
                    .map(stop -> String.valueOf(stop.entry.version()))
                    .toList());
        }
    }

    /** {@code joined}: the next version fared the same. */
    public record Stop(VersionEntry entry, String note, boolean joined) {}

    static VersionLines of(List<VersionEntry> versions, List<IssueView.FixView> fixes) {
        var byComponent = versions.stream()
                .collect(Collectors.groupingBy(VersionEntry::component, LinkedHashMap::new, Collectors.toList()));
        var lines = byComponent.entrySet().stream()
                .filter(named -> named.getValue().size() > 1)
                .map(named -> line(named.getKey(), named.getValue(), fixes))
                .sorted(Comparator.comparingLong(line -> -line.outcomes()))
                .limit(MOST_LINES)
                .toList();
        lines.forEach(line -> byComponent.remove(line.component));
        return new VersionLines(
                lines, byComponent.values().stream().flatMap(List::stream).toList());
    }

    /** The line that best says who is hit, if any shows a contrast. */
    public @Nullable Line telling() {
        return lines.isEmpty() || lines.getFirst().outcomes() < 2 ? null : lines.getFirst();
    }

    private static Line line(String component, List<VersionEntry> entries, List<IssueView.FixView> fixes) {
        var all = entries.stream().sorted(OLDEST_FIRST).toList();
        var stops = IntStream.range(0, all.size())
                .filter(i -> all.size() <= MOST_STOPS || !alike(all, i - 1, i) || !alike(all, i, i + 1))
                .mapToObj(i -> new Stop(all.get(i), note(all, i, fixes), alike(all, i, i + 1)))
                .toList();
        var newest = stops.subList(Math.max(0, stops.size() - MOST_STOPS), stops.size());
        return new Line(component, newest, all.size() - newest.size());
    }

    private static boolean alike(List<VersionEntry> all, int one, int next) {
        return one >= 0
                && next < all.size()
                && all.get(one).outcome() == all.get(next).outcome()
                && ordered(all.get(next)).isPresent();
    }

    private static String note(List<VersionEntry> all, int at, List<IssueView.FixView> fixes) {
        var entry = all.get(at);
        var own = fixes.stream()
                .filter(fix -> fix.component().equals(entry.component()))
                .toList();
        if (own.stream().anyMatch(fix -> Objects.equals(fix.fixed(), entry.version()))) {
            return entry.outcome() == Verdict.WORKS ? "fixed" : "fails despite the fix";
        }
        if (own.stream().anyMatch(fix -> Objects.equals(fix.introduced(), entry.version()))) {
            return "introduced";
        }
        if (breaksAt(all, at + 1)) {
            return "last good";
        }
        return breaksAt(all, at) ? "first bad" : entry.outcome().id();
    }

    private static boolean breaksAt(List<VersionEntry> all, int at) {
        return at > 0
                && at < all.size()
                && all.get(at).outcome() == Verdict.FAILS
                && ordered(all.get(at)).isPresent()
                && all.subList(0, at).stream().allMatch(earlier -> earlier.outcome() == Verdict.WORKS);
    }

    private static Optional<Version> ordered(VersionEntry entry) {
        return Optional.ofNullable(entry.version()).flatMap(Version::parse);
    }
}
