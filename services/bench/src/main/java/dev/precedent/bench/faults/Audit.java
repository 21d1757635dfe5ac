package dev.precedent.bench.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.harness.Cluster;
import dev.precedent.store.log.Projections;
import dev.precedent.store.sql.Database;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares what the cluster holds after a run with what it should. */
public final class Audit {
    private final Cluster cluster;
    private final String project;
    private final List<JsonNode> log;

    /** Of so many things that were looked at, so many were wrong. */
    public record Finding(String check, long looked, long wrong) {}

    Audit(Cluster cluster, String project) {
        this.cluster = cluster;
        this.project = project;
        log = cluster.admin(0).events("/events?project=" + project);
    }

    int events() {
        return log.size();
    }

    List<Finding> writes(Set<String> acknowledged) {
        var stored = log.stream()
                .flatMap(event ->
                        Writers.MARKER.matcher(event.at("/data/body").asText()).results())
                .collect(Collectors.groupingBy(MatchResult::group, Collectors.counting()));
        return List.of(
                count("acknowledged writes lost", acknowledged, marker -> !stored.containsKey(marker)),
                count("writes applied twice", stored.values(), times -> times > 1));
    }

    /** Repeats are allowed where delivery is at least once. First arrivals must be the log's events, in order per issue. */
    Finding arrivals(String where, List<JsonNode> arrived, boolean mayRepeat) {
        var expected = idsByIssue(log.stream());
        var found = idsByIssue(arrived.stream().filter(this::ofProject));
        long wrong = expected.keySet().stream()
                .filter(issue -> {
                    var ids = found.getOrDefault(issue, List.of());
                    return !(mayRepeat ? ids.stream().distinct().toList() : ids).equals(expected.get(issue));
                })
                .count();
        return new Finding(
                "issues whose events " + where,
                expected.size(),
                wrong
                        + found.keySet().stream()
                                .filter(issue -> !expected.containsKey(issue))
                                .count());
    }

    boolean allArrived(List<JsonNode> arrived) {
        return arrived.stream()
                        .filter(this::ofProject)
                        .map(event -> event.path("id"))
                        .distinct()
                        .count()
                >= log.size();
    }

    Finding storedState() {
        try (var database = Database.open(cluster.database())) {
            var report = new Projections(database, Clock.systemUTC()).verify();
            return new Finding(
                    "stored issues that differ from a replay",
                    report.issues(),
                    report.differing().size());
        }
    }

    /** The newcomer has no cache, and has built its index from the log just now. */
    List<Finding> against(Api newcomer) {
        var issues = log.stream()
                .map(event -> event.path("source").asText() + "/"
                        + event.path("subject").asText())
                .distinct()
                .toList();
        var searches = Stream.concat(
                        Writers.WORDS.stream(),
                        Stream.of("", "affects:ucx", "affects:ucx@1.16", "hang -leak", "marker1 OR marker50"))
                .map(query -> "/search?limit=1000&q="
                        + URLEncoder.encode("project:" + project + " " + query, StandardCharsets.UTF_8))
                .toList();
        var findings = new ArrayList<Finding>();
        for (int i = 0; i < cluster.nodes().size(); i++) {
            var node = cluster.admin(i);
            Predicate<String> differs =
                    path -> !node.get(path).ok().equals(newcomer.get(path).ok());
            findings.add(count("issues that node " + (i + 1) + " shows unlike a new node", issues, differs));
            findings.add(count("searches that node " + (i + 1) + " answers unlike a new node", searches, differs));
        }
        return findings;
    }

    private boolean ofProject(JsonNode event) {
        return event.at("/data/project").asText().equals(project);
    }

    private static Map<String, List<String>> idsByIssue(Stream<JsonNode> events) {
        return events.collect(Collectors.groupingBy(
                event -> event.path("subject").asText(),
                Collectors.mapping(event -> event.path("id").asText(), Collectors.toList())));
    }

    private static <T> Finding count(String check, Collection<T> things, Predicate<T> wrong) {
        return new Finding(check, things.size(), things.stream().filter(wrong).count());
    }
}
