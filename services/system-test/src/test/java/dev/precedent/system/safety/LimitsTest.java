package dev.precedent.system.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Patience;
import dev.precedent.harness.Reply;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final NodeProcess node = StrictNode.get();
    private final Api admin = node.admin();
    private final String project = admin.newProject("private");
    private final String issues = "/projects/" + project + "/issues";

    @Test
    void aTokenPastItsRateIsToldWhenToComeBackAndHoldsUpNobodyElse() {
        var hasty = admin.as(admin.newToken("bot1", project, "reader"));
        var answers = new ArrayList<Reply>();

        Patience.until("the token is limited", () -> {
            IntStream.range(0, 50).forEach(i -> answers.add(hasty.get(issues)));
            return answers.getLast().status() == 429;
        });

        assertThat(answers.subList(0, 10 * StrictNode.RATE)).allMatch(answer -> answer.status() == 200);
        assertThat(answers.getLast().header("Retry-After")).isEqualTo("1");
        admin.as(admin.newToken("bot2", project, "reader")).get(issues).ok();
        IntStream.range(0, 30 * StrictNode.RATE).forEach(i -> admin.get(issues).ok());
        Patience.until("the token may go on", () -> hasty.get(issues).status() == 200);
    }

    @Test
    void aGzipBodyIsUnpackedUpToTheLimitOfAPlainOne() throws IOException {
        var small = gzip("{\"title\": \"Packed\"}", 0);

        assertThat(postPacked(issues, "application/json", small).body()).contains("\"title\":\"Packed\"");
        var line = "{\"project\": \"" + project + "\", \"ref\": \"9\", \"title\": \"Padded\"}";
        assertThat(postPacked("/imports", "application/x-ndjson", gzip(line, 2)).body())
                .contains("\"created\":1");
        assertThat(postPacked(issues, "application/json", gzip("{", 26)).statusCode())
                .isEqualTo(413);
        assertThat(postPacked(issues, "application/json", Arrays.copyOf(small, 20))
                        .statusCode())
                .isEqualTo(400);
    }

    @Test
    void aLargeBodyIsRefusedFromItsHeadersAlone() throws IOException {
        var reporter = admin.newToken("bot1", project, "reporter");

        assertThat(answerToHeaders("/imports", node.adminToken(), 65 << 20))
                .contains(" 413 ", "application/problem+json");
        assertThat(answerToHeaders(issues, node.adminToken(), 26 << 20)).contains(" 413 ");
        assertThat(answerToHeaders("/imports", reporter, 60 << 20)).contains(" 403 ");
        assertThat(answerToHeaders(issues, "unknown", 1 << 20)).contains(" 401 ");
        assertThat(answerToHeaders("/projects/ucx/issues", reporter, 1 << 20)).contains(" 404 ");
    }

    @Test
    void jsonThatIsTooDeepOrHasTooManyValuesIsRefused() {
        var reports = admin.newIssue(project, "Hang", "") + "/environment-reports";

        for (var settings : List.of("[".repeat(70) + "]".repeat(70), "[" + "{},".repeat(200_000) + "{}]")) {
            var refused = admin.post(reports, "{\"outcome\": \"fails\", \"settings\": " + settings + "}");
            assertThat(refused.status()).as(refused.text()).isEqualTo(413);
        }
    }

    @Test
    void largeRequestsThatTogetherExceedTheHeapTakeTurns() throws InterruptedException {
        // Spaces cost the reader and the index little, and a request as much as any text.
        var post = " ".repeat((4 << 20) - 3) + "→";
        var issue = admin.newIssue(project, "Log", post);
        var unchanged = Api.JSON.valueToTree(Map.of("body", post)).toString();
        var comment = issue + "/comments/1";
        admin.post(issue + "/comments", unchanged).ok();

        assertThat(atOnce(30, () -> admin.send("PATCH", comment, unchanged).status()))
                .containsOnly(200);
        assertThat(atOnce(30, () -> admin.get(issue + "/events").status())).containsOnly(200);
        assertThat(node.log()).doesNotContain("OutOfMemory", "out of memory");
    }

    @Test
    void anOverloadedNodeShedsRequestsAndStaysAlive() throws Exception {
        var answers = new ConcurrentLinkedQueue<Reply>();
        try (var pool = Executors.newCachedThreadPool();
                var blocker = node.connect()) {
            blocker.setAutoCommit(false);
            blocker.createStatement().execute("lock table events in exclusive mode");
            IntStream.range(0, 50)
                    .forEach(i -> pool.execute(() -> answers.add(admin.post(issues, Map.of("title", "Queued")))));

            Patience.until("the surplus is turned away", () -> answers.size() == 10);
            assertThat(answers)
                    .allMatch(shed ->
                            shed.status() == 503 && shed.header("Retry-After").equals("1"));
            assertThat(admin.fetch("GET", "/q/health/live", null).status()).isEqualTo(200);
        }
        assertThat(admin.get(issues + "?limit=100").ok().get("items")).hasSize(40);
    }

    @Test
    void aFullDiskRefusesWritesWholeAndTheyGoThroughOnceThereIsRoom() {
        var retried = admin.with("Idempotency-Key", project);
        // The error of a full disk, after the event's own row has been written.
        Tables.query(node.database(), """
                create function full_disk() returns trigger language plpgsql as $$
                begin raise exception 'No space left on device' using errcode = 'disk_full'; end $$;
                create trigger full_disk before insert on posts execute function full_disk()""");
        try {
            var refused = retried.post(issues, Map.of("title", "Hang"));

            assertThat(refused.status()).isEqualTo(503);
            assertThat(refused.header("Retry-After")).isEqualTo("1");
            assertThat(admin.events("/events?project=" + project)).isEmpty();
        } finally {
            Tables.query(node.database(), "drop function full_disk cascade");
        }
        assertThat(retried.post(issues, Map.of("title", "Hang"))
                        .ok()
                        .get("number")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void whileTheDatabaseIsDownCallersGet503AndThenTheNodeRecoversByItself() {
        var issue = admin.newIssue(project, "Hang", "");
        var statuses = new TreeSet<Integer>();

        node.killPostgres();
        Patience.until("the node answers again", () -> {
            int status =
                    admin.post(issue + "/comments", Map.of("body", "Again.")).status();
            statuses.add(status);
            return status == 201;
        });

        assertThat(statuses).containsExactly(201, 503);
        assertThat(admin.get(issue).ok().get("commentCount").asInt()).isEqualTo(1);
    }

    private static List<Integer> atOnce(int count, Callable<Integer> request) throws InterruptedException {
        try (var pool = Executors.newFixedThreadPool(count)) {
            return pool.invokeAll(Collections.nCopies(count, request)).stream()
                    .map(Future::resultNow)
                    .toList();
        }
    }

    /** Announces a body and never sends it. */
    private String answerToHeaders(String path, String token, int length) throws IOException {
        try (var socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(node.url()).getPort())) {
            socket.setSoTimeout(45_000);
            var type = path.equals("/imports") ? "x-ndjson" : "json";
            var head =
                    "POST /api/v1%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n".formatted(path, token)
                            + "Content-Type: application/%s\r\nContent-Length: %d\r\n\r\n".formatted(type, length);
            socket.getOutputStream().write(head.getBytes(StandardCharsets.UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .collect(Collectors.joining("\n"));
        }
    }

    private HttpResponse<String> postPacked(String path, String type, byte[] body) {
        var request = HttpRequest.newBuilder(URI.create(node.url() + "/api/v1" + path))
                .headers("Authorization", "Bearer " + node.adminToken(), "Content-Type", type)
                .header("Content-Encoding", "gzip")
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    private static byte[] gzip(String text, int mebibytesOfPadding) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write((text + " ".repeat(mebibytesOfPadding << 20)).getBytes(StandardCharsets.UTF_8));
        }
        return packed.toByteArray();
    }
}
