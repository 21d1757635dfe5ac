package dev.precedent.bench.speed;

import dev.precedent.bench.speed.Load.Request;
import dev.precedent.bench.speed.Load.Result;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The same requests for any tracker that holds the corpus's first issues. It counts every wrong or lost answer. */
final class Workload {
    private static final int DISTINCT_REQUESTS = 20_000;
    private static final int KEYWORD_SAMPLE = 20_000;

    private final Tracker tracker;
    private final Corpus corpus;
    private final int issues;
    private final Duration time;
    private long wrong;

    Workload(Tracker tracker, Corpus corpus, int issues, Duration time) {
        this.tracker = tracker;
        this.corpus = corpus;
        this.issues = issues;
        this.time = time;
    }

    long wrong() {
        return wrong;
    }

    /** Creates the issues one by one, and returns how many a second became searchable. */
    double seed() {
        var load = creating(issues, 0);
        double seconds = Programs.seconds(() -> wrong += load.once().wrong()) + tracker.drain();
        wrong += Math.abs(issues - tracker.stored(false));
        return issues / seconds;
    }

    Result get() {
        var paths = somePaths(Math.max(issues, DISTINCT_REQUESTS) * 5);
        for (var path : paths.subList(0, 100)) {
            wrong += path.endsWith(
                            "/" + tracker.api().get(path).ok().path("number").asInt())
                    ? 0
                    : 1;
        }
        return measure(
                new Load(
                        tracker.api(),
                        paths.stream()
                                .map(path -> new Request("GET", path, null))
                                .toList(),
                        200,
                        "\"title\":",
                        1),
                Load.CONNECTIONS);
    }

    Result search(int connections) {
        var words = corpus.keywords(Math.min(issues, KEYWORD_SAMPLE));
        var requests = words.stream()
                .map(word -> new Request("GET", tracker.searchPath(word), null))
                .toList();
        return measure(new Load(tracker.api(), requests, 200, tracker.hitMarker(), 20), connections);
    }

    Result match() {
        var requests = Load.requests(
                3_000,
                i -> new Request(
                        "POST",
                        "/match",
                        Map.of(
                                "title",
                                corpus.unseen(i).title(),
                                "body",
                                corpus.unseen(i).body(),
                                "limit",
                                10)));
        return measure(new Load(tracker.api(), requests, 200, "\"likely\":", 1), 1);
    }

    /** Asks about the stacks that stored issues fail on, so that every answer has hits. */
    Result check() {
        var stacks = somePaths(3_000).stream()
                .flatMap(path -> StreamSupport.stream(
                                tracker.api().get(path).ok().path("versions").spliterator(), false)
                        .limit(1))
                .filter(version -> version.path("outcome").asText().equals("fails"))
                .map(version -> Map.of(
                        "components",
                        List.of(Map.of("name", version.path("component"), "version", version.path("version")))))
                .map(stack -> new Request("POST", "/check", stack))
                .toList();
        return measure(new Load(tracker.api(), stacks, 200, "\"verdict\":", 1), 1);
    }

    Result create() {
        return measureWrites(creating(DISTINCT_REQUESTS, issues), false);
    }

    Result comment() {
        return measureWrites(commenting(somePaths(Math.max(issues, DISTINCT_REQUESTS))), true);
    }

    Load commenting(List<String> paths) {
        var requests = Load.requests(
                paths.size(),
                i -> new Request(
                        "POST",
                        paths.get(i) + "/comments",
                        Map.of("body", corpus.unseen(i).asComment())));
        return new Load(tracker.api(), requests, 201, "\"body\":", 1);
    }

    List<String> somePaths(int count) {
        return new Random(count)
                .ints(count, 0, issues)
                .mapToObj(i -> tracker.issuesPath(Corpus.project(i)) + "/" + (1 + i / Corpus.PROJECTS))
                .toList();
    }

    Result counted(Result result) {
        wrong += result.wrong();
        return result;
    }

    private Load creating(int count, int first) {
        var requests = Load.requests(
                count, i -> new Request("POST", tracker.issuesPath(Corpus.project(i)), corpus.get(first + i)));
        return new Load(tracker.api(), requests, 201, "\"number\":", 1);
    }

    /** After a warm-up twice as long as the run. */
    private Result measure(Load load, int connections) {
        counted(load.during(time.multipliedBy(2), connections));
        return counted(load.during(time, connections));
    }

    /**
     * The median of three runs of half the time, after a warm-up: one short run may meet a checkpoint or the compiler.
     * Each starts with no backlog, and every acknowledged write must be in the database.
     */
    private Result measureWrites(Load load, boolean comments) {
        long before = tracker.stored(comments);
        var warmUp = drained(load, time);
        var runs = Stream.generate(() -> drained(load, Duration.ofSeconds(Math.max(1, time.toSeconds() / 2))))
                .limit(3)
                .sorted(Comparator.comparingDouble(Result::rate))
                .toList();
        long acknowledged =
                warmUp.right() + runs.stream().mapToLong(Result::right).sum();
        wrong += Math.max(0, acknowledged - (tracker.stored(comments) - before));
        return runs.get(1);
    }

    private Result drained(Load load, Duration length) {
        var result = counted(load.during(length, Load.CONNECTIONS));
        tracker.drain();
        return result;
    }
}
