package dev.precedent.system.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import dev.precedent.harness.Cluster;
import dev.precedent.harness.CommandSender;
import dev.precedent.harness.Patience;
import dev.precedent.harness.Topic;
import dev.precedent.system.Json;
import dev.precedent.system.SharedCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class KafkaCommandsTest {
    private static CommandSender sender;

    private final Cluster cluster = SharedCluster.get();
    private final Api admin = cluster.admin(0);
    private final String project = admin.newProject("private");
    private final String token = admin.newToken("bot1", project, "maintainer");
    private final Set<String> sent = new HashSet<>();

    @BeforeAll
    static void connect() {
        sender = new CommandSender(SharedCluster.get().broker());
    }

    @AfterAll
    static void disconnect() {
        sender.close();
    }

    @Test
    void everyCommandOfTheSchemaDoesWhatItsRouteDoes() throws IOException {
        var schemaFile = Api.parse(Files.readString(Checkout.root().resolve("schemas/kafka-command.schema.json")));
        var schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schemaFile);
        var issue = admin.newIssue(project, "First", "");
        var workaround =
                admin.post(issue + "/workarounds", Map.of("text", "UCX_TLS=rc")).ok();
        """
                {"command": "open-issue", "data": {"title": "Second", "labels": ["bug"]}}
                {"command": "report-failure", "data": {"log": "rndv.c:7: rndv_put: Assertion `lanes > 0' failed."}}
                {"command": "change-issue", "number": 1, "data": {"title": "Renamed"}}
                {"command": "post-comment", "number": 1, "data": {"body": "One"}}
                {"command": "edit-comment", "number": 1, "comment": 1, "data": {"body": "Two"}}
                {"command": "delete-comment", "number": 1, "comment": 1}
                {"command": "report-environment", "number": 1, "data": {"outcome": "fails", "components": [{"name": "ucx", "version": "1.16.0"}]}}
                {"command": "propose-workaround", "number": 1, "data": {"text": "UCX_TLS=ud"}}
                {"command": "record-trial", "number": 1, "workaround": %s, "data": {"outcome": "works", "settings": {"A": "b"}}}
                {"command": "declare-fix", "number": 1, "data": {"component": "ucx", "fixed": "1.17.0"}}
                {"command": "retract-fact", "number": 1, "data": {"fact": %s}}
                {"command": "link", "number": 1, "data": {"kind": "caused-by", "number": 2}}
                {"command": "unlink", "number": 1, "data": {"number": 2}}
                {"command": "set-status", "number": 1, "ifMatch": "*", "data": {"state": "fixed"}}""".formatted(workaround.get("id"), workaround.get("fact")).lines().map(this::command).forEach(command -> {
            assertThat(schema.validate(command)).isEmpty();
            sent.add(command.get("command").asText());
            sender.send(token, project, command);
        });
        awaitConsumed();

        assertThat(sent)
                .containsExactlyInAnyOrderElementsOf(Json.rows(schemaFile.get("oneOf"), "properties/command/const"));
        assertThat(admin.get("/projects/" + project + "/issues").ok().get("items"))
                .hasSize(3);
        assertThat(admin.events(issue + "/events").stream()
                        .filter(event -> event.at("/data/author").asText().equals("bot1"))
                        .map(event -> event.get("type").asText().replaceAll("dev.precedent.|.v1", "")))
                .containsSubsequence(
                        "issue.retitled",
                        "comment.posted",
                        "comment.edited",
                        "comment.deleted",
                        "environment.reported",
                        "workaround.proposed",
                        "workaround.tried",
                        "fix.declared",
                        "fact.retracted",
                        "issue.linked",
                        "issue.unlinked",
                        "status.changed");
    }

    @Test
    void aBurstIsAppliedOnceAndInOrderForEachKey() {
        var issues = IntStream.range(0, 16)
                .mapToObj(i -> admin.newIssue(project, "Issue " + i, ""))
                .toList();
        var bodies = IntStream.range(0, 30).mapToObj(i -> "Comment " + i).toList();
        bodies.stream()
                .flatMap(body -> IntStream.rangeClosed(1, issues.size())
                        .mapToObj(number -> sender.submit(
                                token,
                                "key" + number,
                                Map.of(
                                        "command",
                                        "post-comment",
                                        "project",
                                        project,
                                        "number",
                                        number,
                                        "data",
                                        Map.of("body", body)))))
                .toList()
                .forEach(CompletableFuture::join);
        awaitConsumed();

        assertThat(issues)
                .allSatisfy(issue -> assertThat(Json.rows(
                                admin.get(issue + "/comments?limit=1000").ok().get("items"), "body"))
                        .isEqualTo(bodies));
    }

    @Test
    void oneKeyIsAppliedOnceOnAnyPartitionAndOverRest() {
        var issue = admin.newIssue(project, "First", "");
        var command = command(
                "{\"command\": \"post-comment\", \"number\": 1, \"idempotencyKey\": \"run-7\", \"data\": {\"body\": \"Once\"}}");
        IntStream.range(0, 12).forEach(key -> sender.send(token, "key" + key, command));
        awaitConsumed();
        admin.as(token)
                .with("Idempotency-Key", "run-7")
                .post(issue + "/comments", Map.of("body", "Once"))
                .ok();

        assertThat(Json.rows(admin.get(issue + "/comments").ok().get("items"), "author", "body"))
                .containsExactly("bot1 Once");
    }

    @Test
    void aBadRecordIsRejectedWithItsReasonAndNoCredentialAndBlocksNothing() {
        var reader = admin.newToken("bot2", project, "reader");
        var good = command("{\"command\": \"open-issue\", \"data\": {\"title\": \"Good\"}}");
        var adminToken = cluster.nodes().getFirst().adminToken();
        sender.send(null, project, good.deepCopy().put("token", "some-other-secret"));
        sender.send("wrong-secret", project, good);
        sender.send(reader, project, good);
        sender.send(token, project, "{\"command\": \"open-issue\", " + token + " " + adminToken);
        sender.send(token, project, good.deepCopy().put(token, 1));
        sender.send(token, project, good.deepCopy().put("command", "search"));
        sender.send(
                token,
                project,
                command("{\"command\": \"post-comment\", \"number\": 9, \"data\": {\"body\": \"" + "x".repeat(250_000)
                        + "\"}}"));
        sender.send(token, project, command("{\"command\": \"open-issue\"}"));
        sender.send(token, project, "");
        sender.send(token, project, good);
        awaitConsumed();

        assertThat(Json.rows(admin.get("/projects/" + project + "/issues").ok().get("items"), "title"))
                .containsExactly("Good");
        try (var topic = new Topic(cluster.broker(), "precedent.commands.rejected")) {
            Supplier<List<JsonNode>> rejected = () -> topic.values().stream()
                    .filter(rejection -> rejection.get("key").asText().equals(project))
                    .distinct()
                    .sorted(Comparator.comparingLong(
                            rejection -> rejection.get("offset").asLong()))
                    .toList();
            Patience.until("all rejections have arrived", () -> rejected.get().size() >= 9);
            assertThat(Json.rows(rejected.get(), "problem/status"))
                    .containsExactly("401", "401", "403", "400", "400", "400", "404", "400", "400");
            assertThat(rejected.get().get(7).at("/problem/detail").asText()).isEqualTo("title: is required");
            assertThat(rejected.get().get(2).get("value").asText()).isEqualTo(good.toString());
            assertThat(topic.records().toString())
                    .doesNotContain(token, reader, adminToken, "wrong-secret", "some-other-secret");
        }
    }

    private ObjectNode command(String json) {
        return ((ObjectNode) Api.parse(json)).put("project", project);
    }

    private void awaitConsumed() {
        Patience.until("the commands are consumed", cluster.broker()::commandsConsumed);
    }
}
