package dev.precedent.bench.speed;

import dev.precedent.harness.Api;
import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Patience;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Precedent with its default settings, called with an ordinary token whose rate limit is lifted. */
final class PrecedentTracker implements Tracker {
    private static final Duration LONG = Duration.ofHours(2);

    private final NodeProcess node;
    private final Api api;

    PrecedentTracker() {
        this(true);
    }

    PrecedentTracker(boolean vectors) {
        var settings = Map.of("PRECEDENT_RATE_LIMIT", "1000000", "PRECEDENT_EMBEDDINGS", vectors ? "on" : "off");
        node = new NodeProcess(settings, NodeProcess.AS_USERS_RUN_IT).start();
        for (int i = 0; i < Corpus.PROJECTS; i++) {
            node.admin().post("/projects", Map.of("key", Corpus.project(i))).ok();
        }
        api = node.admin().as(node.admin().newToken("bench", "*", "maintainer"));
    }

    NodeProcess node() {
        return node;
    }

    @Override
    public Api api() {
        return api;
    }

    @Override
    public long pid() {
        return node.pid();
    }

    @Override
    public String issuesPath(String project) {
        return "/projects/" + project + "/issues";
    }

    @Override
    public String searchPath(String word) {
        return "/search?limit=20&q=" + word;
    }

    @Override
    public String hitMarker() {
        return "\"title\":";
    }

    @Override
    public long stored(boolean comments) {
        return Tracker.count(node.database(), "select count(*) from posts where number " + (comments ? "> 0" : "= 0"));
    }

    @Override
    public double drain() {
        return Programs.seconds(() -> await("searchable"));
    }

    @Override
    public void rest() {
        await("settled");
        Programs.secondsUntilIdle(pid());
    }

    @Override
    public double restart() {
        node.stop();
        return Programs.seconds(node::start);
    }

    /** Imports issues, each with so many comments, a few MiB at a time as the command line does. */
    void importIssues(Corpus corpus, int from, int to, int comments) {
        int step = 2_000 / (1 + comments);
        for (int start = from; start < to; start += step) {
            var report = api.importThreads(IntStream.range(start, Math.min(to, start + step))
                    .mapToObj(i -> thread(corpus, i, comments))
                    .toList());
            if (!report.path("rejected").isEmpty()) {
                throw new IllegalStateException("The import rejected " + report.path("rejected"));
            }
        }
    }

    @Override
    public void close() {
        node.close();
    }

    private void await(String flag) {
        Patience.until(flag, LONG, () -> {
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            return api.get("/status").ok().path(flag).asBoolean();
        });
    }

    private static Map<String, Object> thread(Corpus corpus, int index, int comments) {
        var report = corpus.get(index);
        return Map.of(
                "project", Corpus.project(index),
                "ref", "r" + index,
                "title", report.title(),
                "body", report.body(),
                "comments",
                        IntStream.rangeClosed(1, comments)
                                .mapToObj(i ->
                                        Map.of("body", corpus.get(index * 7 + i).asComment()))
                                .toList());
    }
}
