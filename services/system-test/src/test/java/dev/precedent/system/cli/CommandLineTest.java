package dev.precedent.system.cli;

import static dev.precedent.system.Json.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import dev.precedent.harness.Patience;
import dev.precedent.system.SharedNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged command line against the packaged service. */
class CommandLineTest {
    private static final String GITHUB_ISSUE = """
            {"number": 7, "html_url": "https://git.test/acme/solver/issues/7", "title": "%s", "body": "Text", "user": {"login": "user1"},
             "state": "closed", "state_reason": "completed", "created_at": "%s", "updated_at": "2024-03-09T10:00:00Z", "closed_at": "2024-03-09T10:00:00Z"}""";
    private static final String CREATED = "2024-03-07T10:00:00Z";

    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");
    private final String issues = "/projects/" + project + "/issues/";
    private String token = SharedNode.get().adminToken();

    @TempDir
    Path home;

    @Test
    void importsAnExportOnceAndLinksAnOriginalThatComesLater() throws Exception {
        String issue = file("issue.json", GITHUB_ISSUE.formatted("Hangs", CREATED));
        String comments = file("comments.json", "[" + comment(1, "Duplicate of #9", "2024-03-09T10:00:00Z") + "]");
        assertThat(ok("", "import", "-p", project, "--dry-run", comments, issue))
                .contains("1 new");
        assertThat(admin.get(issues + 7).status()).isEqualTo(404);

        ok("", "import", "-p", project, comments, issue);
        ok("Key;Summary;Created\r\nSOL-2;Slow;25/03/2024 10:00\r\n", "import", "-p", project, "-");
        ok("{\"ref\": \"9\", \"title\": \"Original\"}", "import", "-p", project, "-");
        assertThat(rows(List.of(admin.get(issues + 7).ok()), "author", "createdAt", "status/state", "links/0/title"))
                .containsExactly("user1 2024-03-07T10:00:00Z duplicate Original");
        assertThat(admin.get(issues + 2).ok().path("createdAt").asText()).isEqualTo("2024-03-25T10:00:00Z");

        assertThat(ok("", "import", "-p", project, issue)).contains("1 unchanged", "0 events");
        assertThat(ok("", "import", "-p", project, comments)).contains("1 unchanged", "0 events");

        var other =
                run(GITHUB_ISSUE.formatted("Another tracker's", "2020-01-01T00:00:00Z"), "import", "-p", project, "-");
        assertThat(other.exit).isEqualTo(1);
        assertThat(other.err).contains("standard input:1", "has a different issue with the ref 7");
    }

    @Test
    void syncTurnsUpstreamChangesIntoEvents() throws Exception {
        Map<String, String> answers = new ConcurrentHashMap<>();
        String list = "/api/v3/repos/acme/solver/issues";
        answers.put(list, "[" + GITHUB_ISSUE.formatted("Hangs", CREATED) + "]");
        answers.put(list + "/7/comments", "[" + comment(1, "First", CREATED) + "," + comment(2, "Spam", CREATED) + "]");
        var tracker = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        tracker.createContext("/", exchange -> {
            byte[] body = answers.getOrDefault(exchange.getRequestURI().getPath(), "[]")
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        tracker.start();
        try {
            String source = "http://127.0.0.1:" + tracker.getAddress().getPort() + "/acme/solver";
            assertThat(ok("", "sync", "github", source, "-p", project)).contains("1 new", "2 new comments");
            assertThat(ok("", "sync", "github", source, "-p", project, "--full"))
                    .contains("0 events");

            answers.put(
                    list,
                    "["
                            + GITHUB_ISSUE
                                    .formatted("Hangs at start", CREATED)
                                    .replace("\"updated_at\": \"2024-03", "\"updated_at\": \"2024-04")
                            + "]");
            answers.put(list + "/7/comments", "[" + comment(1, "Edited", "2024-04-01T00:00:00Z") + "]");
            assertThat(ok("", "sync", "github", source, "-p", project)).contains("1 updated", "3 events");
            assertThat(ok("", "events", project + "#7"))
                    .contains("issue.retitled", "comment.edited", "comment.deleted");
        } finally {
            tracker.stop(0);
        }
    }

    @Test
    void takesAnIssueFromReportToDecision() throws Exception {
        String issue = project + "#1";
        ok("It hangs with UCX 1.16.0.\n\033]0;title\007", "new", project, "Allgather hangs");
        Path followed = home.resolve("events");
        Process follower = command("events", "--follow", "--after", "0", "-p", project)
                .redirectOutput(followed.toFile())
                .start();
        try {
            ok("", "comment", issue, "Seen here too.");
            admin.newIssue(project, "Transport stalls", "Text");
            ok("", "link", issue, "caused-by", project + "#2");
            ok("", "status", issue, "not-pursued", "--reason", "upstream");
            admin.awaitSearchable();
            assertThat(ok("", "show", issue, "--comments"))
                    .contains("not-pursued (upstream)", "ucx 1.16.0", "Transport stalls", "Seen here too.")
                    .doesNotContain("\033", "\007");
            assertThat(ok("", "search", "affects:ucx@1.16.0", "--project", project))
                    .contains(issue);
            Patience.until(
                    "the follower has seen the decision", () -> read(followed).contains("status.changed"));
        } finally {
            follower.destroy();
        }

        token = ok("", "token", "create", "viewer", "--grant", project + ":reader")
                .strip();
        assertThat(ok("", "project")).contains(project);
        assertThat(run("", "status", issue, "open").exit).isEqualTo(4);
    }

    @Test
    void aBotsFailureIsCountedMatchedAndChecked() throws Exception {
        token = admin.newToken("bot", project, "reporter");
        String trace =
                "java.lang.IllegalStateException: mesh has no cells\n\tat org.acme.Mesh.cut(Mesh.java:41)\n\tat org.acme.MeshTest.cuts(MeshTest.java:12)";
        String junit = "<testsuite><testcase classname='org.acme.MeshTest' name='cuts'><error>" + trace
                + "</error></testcase></testsuite>";
        String issue = project + "#1";
        assertThat(ok(junit, "report", "-p", project, "--on", "mesher@2.1.0")).startsWith("Opened " + issue);
        assertThat(ok(junit, "report", "-p", project)).startsWith("Known: " + issue);
        admin.awaitSearchable();
        assertThat(ok(trace, "match")).contains(issue);
        Result check = run("", "check", "mesher@2.1.0", "--fail-if-affected");
        assertThat(check.out).contains("fails  " + issue);
        assertThat(check.exit).isEqualTo(6);
    }

    private static String comment(int id, String body, String updated) {
        return """
                {"id": %d, "issue_url": "https://git.test/repos/acme/solver/issues/7", "body": "%s", "created_at": "%s", "updated_at": "%s"}""".formatted(id, body, updated, updated);
    }

    private record Result(int exit, String out, String err) {}

    private String ok(String input, String... words) throws Exception {
        Result result = run(input, words);
        assertThat(result.exit).as(result.err).isZero();
        return result.out;
    }

    private Result run(String input, String... words) throws Exception {
        Path out = home.resolve("out");
        Path err = home.resolve("err");
        int exit = command(words)
                .redirectInput(Path.of(file("in", input)).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start()
                .waitFor();
        return new Result(exit, read(out), read(err));
    }

    private ProcessBuilder command(String... words) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-jar",
                Checkout.root().resolve("services/cli/target/precedent-cli.jar").toString()));
        command.addAll(List.of(words));
        var builder = new ProcessBuilder(command);
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        home.toString(),
                        "PRECEDENT_URL",
                        SharedNode.get().url(),
                        "PRECEDENT_TOKEN",
                        token));
        return builder;
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(home.resolve(name), text).toString();
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
