package dev.precedent.bench.speed;

import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import dev.precedent.harness.EventSource;
import dev.precedent.harness.Patience;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times one node through REST, pages, MCP, the command line, streams, sync and backup. A refusal ends the run. */
final class NodeTimings {
    private static final int COMMENTS = 10_000;
    private static final String LONG_THREAD = "10,000 comments";
    private static final String LONG_TEXT = "1 MiB of text";
    private static final String STACK = "ucx/1.16.0 openmpi/5.0.3 gcc/13.2.0";

    private final Timings timings;
    private final PrecedentTracker tracker;
    private final Api api;
    private final Corpus corpus;
    private final List<String> words;
    private final String longText;
    private final String longStack;
    private final Path scratch = Checkout.scratchFolder();

    NodeTimings(Timings timings, PrecedentTracker tracker, Corpus corpus, int issues) {
        this.timings = timings;
        this.tracker = tracker;
        this.corpus = corpus;
        api = tracker.api();
        words = corpus.keywords(issues);
        longText = IntStream.range(0, 5_000)
                .mapToObj(i -> corpus.unseen(i).body())
                .collect(Collectors.joining("\n"))
                .substring(0, 1 << 20);
        longStack = STACK
                + IntStream.range(0, 300).mapToObj(i -> " lib" + i + "/1." + i).collect(Collectors.joining());
    }

    void measure() throws IOException {
        api.importThreads(List.of(thread(10), thread(COMMENTS)));
        for (int i = 0; i < Corpus.PROJECTS; i++) {
            tracker.node()
                    .admin()
                    .send("PATCH", "/projects/" + Corpus.project(i), Map.of("visibility", "public"))
                    .ok();
        }
        tracker.rest();
        reads();
        commandLine();
        streams();
        writes();
        tracker.drain();
        bulk();
        Checkout.delete(scratch);
    }

    private void reads() {
        byThread("REST", "Get an issue", number -> api.get(issue(number)).ok());
        byThread(
                "REST",
                "List 100 comments",
                number -> api.get(issue(number) + "/comments").ok());
        byThread(
                "REST",
                "State as of a position",
                number -> api.get(issue(number) + "?asOf=" + Long.MAX_VALUE).ok());
        bySearch("REST", query -> api.search(query));
        byText("REST", "Match", text -> api.post("/match", Map.of("body", text)).ok());
        byStack("REST", stack -> api.post("/check", Map.of("text", stack)).ok());
        timings.row(
                "REST",
                "Feed",
                run -> api.get("/events?limit=10").ok(),
                run -> api.get("/events?limit=1000").ok(),
                "1,000 events");
        byThread("Pages", "Issue", number -> page(issue(number)));
        bySearch("Pages", query -> page("/search?q=" + URLEncoder.encode(query, StandardCharsets.UTF_8)));
        byThread("MCP", "get-issue", number -> tool("get-issue", Map.of("project", "p0", "number", number)));
        bySearch("MCP", query -> tool("search", Map.of("q", query)));
        byText("MCP", "match", text -> tool("match", Map.of("body", text)));
    }

    private void commandLine() {
        byThread("Command line", "show", number -> verb("show", "p0#" + number));
        bySearch("Command line", query -> verb("search", query));
        byText("Command line", "match", text -> verb("match", file(text)));
        byStack("Command line", stack -> verb("check", file(stack)));
    }

    private void streams() {
        try (var live = new EventSource(api, "?type=comment.posted")) {
            IntConsumer arrive = count ->
                    Patience.until("the stream has them", () -> live.events().size() >= count);
            timings.once(
                    "SSE",
                    "Comment, until it arrives",
                    () -> {
                        api.post(issue(number(10)) + "/comments", Map.of("body", "One more"))
                                .ok();
                        arrive.accept(1);
                    },
                    () -> {
                        api.importThreads(List.of(thread(COMMENTS - 1)));
                        arrive.accept(COMMENTS);
                    },
                    "An import of " + LONG_THREAD);
        }
        tracker.drain();
    }

    private void writes() {
        byThread(
                "REST",
                "Comment",
                number -> api.post(
                                issue(number) + "/comments",
                                Map.of("body", corpus.unseen(number).asComment()))
                        .ok());
        byThread("REST", "Comment, then get the issue", number -> {
            api.post(issue(number) + "/comments", Map.of("body", "It fails with UCX 1.16.0."))
                    .ok();
            api.get(issue(number)).ok();
        });
        tracker.drain();
        byText("REST", "Open an issue", text -> api.newIssue("p1", "Timed", text));
        tracker.drain();
        byText(
                "REST",
                "Report a failure",
                text -> api.post(
                                "/projects/p2/failures",
                                Map.of("log", text + "\nFATAL: halo exchange lost rank_table entry in solver_step"))
                        .ok());
        tracker.drain();
        IntFunction<Runnable> redact = comments -> () -> api.post(
                        issue(number(comments)) + "/redactions",
                        Map.of("text", corpus.get(0).title()))
                .ok();
        timings.once("REST", "Redact", redact.apply(10), redact.apply(COMMENTS), LONG_THREAD);
    }

    private void bulk() throws IOException {
        try (var github = new StandInGitHub(corpus)) {
            IntFunction<Runnable> sync = count -> () ->
                    verb("sync", "github", "bench/" + count, "--site", github.url(), "--project", "synced" + count);
            timings.once(
                    "Command line",
                    "sync, from a local stand-in for GitHub",
                    sync.apply(10),
                    sync.apply(5_000),
                    "5,000 issues");
        }
        tracker.drain();
        try (var empty = new PrecedentTracker()) {
            timings.once(
                    "Command line",
                    "backup",
                    () -> backup(empty),
                    () -> backup(tracker),
                    "%,d events".formatted(api.position()));
        }
    }

    private void byThread(String way, String operation, IntConsumer call) {
        timings.row(way, operation, run -> call.accept(number(10)), run -> call.accept(number(COMMENTS)), LONG_THREAD);
    }

    private void byText(String way, String operation, Consumer<String> call) {
        timings.row(
                way,
                operation,
                run -> call.accept(
                        corpus.unseen(run).title() + "\n" + corpus.unseen(run).body()),
                run -> call.accept(longText),
                LONG_TEXT);
    }

    private void byStack(String way, Consumer<String> call) {
        timings.row(way, "Check", run -> call.accept(STACK), run -> call.accept(longStack), "300 modules");
    }

    private void bySearch(String way, Consumer<String> call) {
        IntFunction<String> word = run -> words.get(run % words.size());
        timings.row(
                way,
                "Search",
                run -> call.accept(word.apply(run)),
                run -> call.accept(IntStream.range(run, run + 30).mapToObj(word).collect(Collectors.joining(" OR "))),
                "30 words with OR");
    }

    private Map<String, Object> thread(int comments) {
        return Map.of(
                "project",
                "p0",
                "ref",
                "t" + comments,
                "number",
                number(comments),
                "title",
                corpus.get(0).title(),
                "body",
                corpus.get(0).body(),
                "comments",
                IntStream.range(0, comments)
                        .mapToObj(i -> Map.of(
                                "author",
                                "user" + i % 50,
                                "body",
                                corpus.unseen(i).asComment()))
                        .toList());
    }

    private static int number(int comments) {
        return 1_000_000 + comments;
    }

    private static String issue(int number) {
        return "/projects/p0/issues/" + number;
    }

    private void page(String path) {
        var reply = api.anonymous().fetch("GET", path, null);
        if (reply.status() != 200) {
            throw new IllegalStateException(path + " answered " + reply.status());
        }
    }

    private void tool(String name, Map<String, Object> arguments) {
        var answer = api.with("Accept", "application/json, text/event-stream")
                .fetch(
                        "POST",
                        "/mcp",
                        Map.of(
                                "jsonrpc",
                                "2.0",
                                "id",
                                1,
                                "method",
                                "tools/call",
                                "params",
                                Map.of("name", name, "arguments", arguments)))
                .ok();
        if (!answer.has("result") || answer.at("/result/isError").asBoolean()) {
            throw new IllegalStateException(answer.toString());
        }
    }

    private void verb(String... words) {
        var builder = new ProcessBuilder(
                Stream.concat(Stream.of(Checkout.root().resolve("precedent").toString()), Stream.of(words))
                        .toList());
        builder.environment()
                .putAll(Map.of(
                        "PRECEDENT_URL",
                        api.url(),
                        "PRECEDENT_TOKEN",
                        tracker.node().adminToken(),
                        "XDG_STATE_HOME",
                        scratch.toString()));
        Programs.run(builder);
    }

    private void backup(PrecedentTracker of) {
        Programs.run(of.node()
                .verb(
                        "backup",
                        "--data",
                        of.node().data().toString(),
                        scratch.resolve(of.pid() + ".zip").toString()));
    }

    private String file(String text) {
        try {
            return Files.writeString(scratch.resolve("input.txt"), text).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
