package dev.precedent.system.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.harness.Cluster;
import dev.precedent.harness.Inbox;
import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Patience;
import dev.precedent.system.SharedCluster;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plants one secret in every field that takes text, redacts it, and looks for it in every store of two nodes. */
class CanaryTest {
    private static final String CANARY = "Zorquith-20481234-Vexlumb";

    /** What the reader, the signatures and the index would leave of it. */
    private static final Pattern PIECES = Pattern.compile("(?i)zorquith|vexlumb");

    private static final String PLANTING = """
            POST /comments {"body": "Setting API_PASS=CANARY fixes it for me. Did CANARY work for you?"}
            PATCH /comments/1 {"body": "It fails on CANARY with UCX 1.16.0. Setting API_PASS=CANARY fixes it."}
            POST /comments {"body": "CANARY"}
            DELETE /comments/2 {}
            PATCH  {"title": "Login fails for CANARY", "labels": ["CANARY"], "assignees": ["CANARY"]}
            POST /environment-reports {"outcome": "fails", "components": [{"name": "CANARY", "version": "1.0-CANARY"}], \
            "platforms": ["CANARY"], "settings": {"PASS": "CANARY"}, "symptom": "CANARY"}
            POST /fixes {"component": "CANARY", "fixed": "2.0"}
            PUT /status {"state": "not-pursued", "reason": "upstream", "reopenWhen": "CANARY is back"}""";

    private final Cluster cluster = SharedCluster.get();
    private final Api admin = cluster.admin(0);
    private final String project = admin.newProject("public");
    private final String issue = "/projects/" + project + "/issues/1";

    @Test
    void aRedactedSecretIsInNoStore(@TempDir Path folder) throws IOException {
        try (var inbox = new Inbox()) {
            var webhook = "/webhooks/"
                    + admin.post("/webhooks", Map.of("url", inbox.url(), "project", project))
                            .ok()
                            .get("id")
                            .asText();
            plant();
            var vector = vector();
            assertThat(holders(folder))
                    .contains("table texts", "table facts", "table issues", "index 0", "index 1", "backup")
                    .contains("answer of node 1");

            admin.post(issue + "/redactions", Map.of("text", CANARY)).ok();
            settle();

            assertThat(holders(folder)).isEmpty();
            assertThat(vector()).hasSize(1).isNotEqualTo(vector);
            assertThat(admin.get(issue).text()).contains("1.16.0", "login refused");
            int delivered = inbox.requests().size();
            var first = admin.get(webhook + "/deliveries?limit=1000")
                    .ok()
                    .findValues("id")
                    .getLast();
            admin.send("POST", webhook + "/deliveries/" + first.asText() + "/redeliveries", null)
                    .ok();
            Patience.until("it is delivered again", () -> inbox.requests().size() > delivered);
            assertThat(inbox.requests().getLast().body())
                    .contains("issue.opened")
                    .doesNotContainPattern(PIECES);
            admin.send("DELETE", webhook, null);
        }
    }

    private void plant() {
        var log = "java.lang.IllegalStateException: login refused for " + CANARY + "\n\tat a.Login.run(Login.java:7)";
        admin.with("Idempotency-Key", project)
                .post("/projects/" + project + "/failures", Map.of("log", log, "url", "https://ci.test/" + CANARY))
                .ok();
        PLANTING.replace("CANARY", CANARY)
                .lines()
                .map(line -> line.split(" ", 3))
                .forEach(request -> {
                    admin.send(request[0], issue + request[1], request[2]).ok();
                    admin.awaitSearchable();
                });
        var workaround = admin.post(issue + "/workarounds", Map.of("text", "PASS=" + CANARY))
                .ok();
        admin.post(
                        issue + "/workarounds/" + workaround.get("id").asText() + "/trials",
                        Map.of("outcome", "works", "note", CANARY))
                .ok();
        admin.post(issue + "/retractions", Map.of("fact", workaround.get("fact"), "reason", CANARY))
                .ok();
        settle();
        Patience.until(
                "both indexes are on disk",
                () -> cluster.nodes().stream()
                        .allMatch(node -> PIECES.matcher(indexTerms(node)).find()));
    }

    private void settle() {
        cluster.nodes().forEach(node -> node.admin().awaitSettled());
    }

    private Set<String> holders(Path folder) throws IOException {
        var stores = new TreeMap<String, String>();
        Tables.of(cluster.database()).forEach((table, rows) -> stores.put("table " + table, rows.toString()));
        Tables.query(cluster.database(), "analyze");
        stores.put(
                "statistics",
                Tables.query(cluster.database(), "select s::text from pg_stats s")
                        .toString());
        for (int i = 0; i < cluster.nodes().size(); i++) {
            var node = cluster.nodes().get(i);
            stores.put("index " + i, indexTerms(node));
            stores.put("files " + i, contents(node.data()) + node.log());
            stores.put("answer of node " + i, answers(node.admin()));
        }
        var archive = folder.resolve(UUID.randomUUID() + ".zip");
        Verbs.run(cluster.nodes().getFirst(), "backup", archive).ok();
        try (var zip = FileSystems.newFileSystem(archive)) {
            stores.put("backup", contents(zip.getPath("/")));
        }
        stores.values().removeIf(text -> !PIECES.matcher(text).find());
        return stores.keySet();
    }

    private String answers(Api api) {
        var events = api.events(issue + "/events");
        var answers = new StringBuilder(events.toString());
        events.forEach(event ->
                answers.append(api.get(issue + "?asOf=" + event.get("position")).ok()));
        return answers.append(api.get(issue + "/comments").ok())
                .append(api.search("project:" + project))
                .append(api.search("zorquith").get("items").isEmpty() ? "" : CANARY)
                .append(api.post("/match", Map.of("body", "login refused")).ok())
                .append(api.anonymous().fetch("GET", issue, null).text())
                .append(api.anonymous().fetch("GET", issue + "/history", null).text())
                .toString();
    }

    private List<String> vector() {
        return Tables.query(
                cluster.database(),
                "select vector from vectors join issues on id = issue_id where project = '" + project + "'");
    }

    /** Terms are compressed on disk, and those of replaced documents stay until their segment is rewritten. */
    private static String indexTerms(NodeProcess node) {
        var all = new StringBuilder();
        try (var directory = FSDirectory.open(node.data().resolve("index"))) {
            if (DirectoryReader.indexExists(directory)) {
                try (var reader = DirectoryReader.open(directory)) {
                    for (var field : FieldInfos.getIndexedFields(reader)) {
                        var terms = MultiTerms.getTerms(reader, field);
                        for (var each = terms == null ? TermsEnum.EMPTY : terms.iterator(); each.next() != null; ) {
                            var term = each.term();
                            all.append(new String(term.bytes, term.offset, term.length, StandardCharsets.ISO_8859_1));
                        }
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return all.toString();
    }

    private static String contents(Path folder) throws IOException {
        var all = new StringBuilder();
        try (var files = Files.walk(folder)) {
            for (var file : files.filter(Files::isRegularFile).toList()) {
                try {
                    all.append(Files.readString(file, StandardCharsets.ISO_8859_1));
                } catch (NoSuchFileException mergedAway) {
                    all.append(' ');
                }
            }
        }
        return all.toString();
    }
}
