package dev.precedent.system.access;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import dev.precedent.harness.CommandSender;
import dev.precedent.harness.EventSource;
import dev.precedent.harness.Patience;
import dev.precedent.harness.Topic;
import dev.precedent.system.Json;
import dev.precedent.system.SharedCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tries every row of routes.txt as every kind of caller, and fails for a route that has no row. */
class EveryRouteTest {
    private static final Set<Integer> REFUSALS = Set.of(401, 403, 404);

    private static Api anonymous;
    private static Stage stage;

    private record Answer(int status, String text) {}

    @BeforeAll
    static void setStage() throws IOException {
        anonymous = SharedCluster.get().admin(0).anonymous();
        stage = new Stage(SharedCluster.get().nodes().getFirst());
    }

    @AfterAll
    static void clearStage() {
        stage.close();
    }

    static Stream<Route> overHttp() throws IOException {
        return Route.table().stream().filter(route -> !route.method().equals("KAFKA"));
    }

    @Test
    void everyRouteHasARow() throws IOException {
        var server = new ClassFileImporter().importPath(Checkout.root().resolve("services/server/target/classes"));
        var tools = mcp(anonymous, "tools/list", "{}").get("tools");
        var commands = Api.parse(Files.readString(Checkout.root().resolve("schemas/kafka-command.schema.json")));

        var declared = Stream.of(
                        Route.declaredIn(server),
                        Json.rows(tools, "name").stream().map(name -> "MCP " + name),
                        Json.rows(commands.get("oneOf"), "properties/command/const").stream()
                                .map(name -> "KAFKA " + name))
                .flatMap(routes -> routes);

        assertThat(Route.table().stream().map(Route::toString)).containsExactlyInAnyOrderElementsOf(declared.toList());
        noClasses()
                .that()
                .resideOutsideOfPackage("..limits")
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("io.vertx.ext.web.Router")
                .because("a route made there would not be found")
                .check(server);
    }

    @ParameterizedTest
    @MethodSource("overHttp")
    void aRouteAdmitsThoseOfItsRowAndNobodyElse(Route route) {
        // Those who are refused change nothing, and can share what they are refused.
        var shared = stage.filler("anonymous");
        for (var caller : Route.CALLERS) {
            boolean changes = route.admits(caller) && !route.method().equals("GET");
            var answer = ask(route, caller, changes ? stage.filler(caller) : shared);

            var described = route + " as " + caller + ": " + answer;
            assertThat(route.admits(caller) ? answer.status < 400 : REFUSALS.contains(answer.status))
                    .as(described)
                    .isTrue();
            boolean reads = Route.CALLERS.indexOf(caller) >= Route.CALLERS.indexOf("reader");
            if (!reads || route.who().equals("filtered")) {
                assertThat(answer.text.contains(Stage.PRIVATE_TEXT))
                        .as(described)
                        .isEqualTo(reads);
            }
        }
    }

    @Test
    void aKafkaCommandAdmitsThoseOfItsRowAndNobodyElse() throws IOException {
        var broker = SharedCluster.get().broker();
        var mine = UUID.randomUUID() + " ";
        var refused = new TreeSet<String>();
        try (var sender = new CommandSender(broker);
                var rejections = new Topic(broker, "precedent.commands.rejected")) {
            for (var route : Route.table().stream()
                    .filter(row -> row.method().equals("KAFKA"))
                    .toList()) {
                var shared = stage.filler("anonymous");
                for (var caller : Route.CALLERS) {
                    var example = (route.admits(caller) ? stage.filler(caller) : shared).apply(route.example());
                    var key = mine + route + " as " + caller;
                    sender.send(
                            stage.token(caller), key, ((ObjectNode) Api.parse(example)).put("command", route.path()));
                    if (!route.admits(caller)) {
                        refused.add(key);
                    }
                }
            }
            Patience.until("the commands are consumed", broker::commandsConsumed);
            Supplier<List<JsonNode>> rejected = () -> rejections.values().stream()
                    .filter(rejection -> rejection.get("key").asText().startsWith(mine))
                    .toList();
            Patience.until("the refusals have arrived", () -> rejected.get().size() >= refused.size());

            assertThat(new TreeSet<>(Json.rows(rejected.get(), "key"))).isEqualTo(refused);
            assertThat(rejected.get())
                    .allMatch(rejection ->
                            REFUSALS.contains(rejection.at("/problem/status").asInt()));
        }
    }

    private static Answer ask(Route route, String caller, UnaryOperator<String> fill) {
        var api = stage.token(caller) == null ? anonymous : anonymous.as(stage.token(caller));
        var path = fill.apply(route.path());
        var example = fill.apply(route.example());
        if (route.method().equals("MCP")) {
            var result = mcp(api, "tools/call", "{\"name\": \"" + path + "\", \"arguments\": " + example + "}");
            var text = result.at("/content/0/text").asText();
            return new Answer(
                    result.path("isError").asBoolean()
                            ? Api.parse(text).get("status").asInt()
                            : 200,
                    text);
        }
        if (path.endsWith("/events/stream")) {
            return openStream(api, example);
        }
        if (path.endsWith("/imports")) {
            var reply = api.with("Content-Type", "application/x-ndjson").fetch("POST", path, example);
            // An import refuses line by line.
            return new Answer(reply.text().contains("\"reason\"") ? 403 : reply.status(), reply.text());
        }
        var client = path.startsWith("/api/") || path.equals("/mcp")
                ? api
                : stage.browser(caller, path.startsWith("/sign-"));
        var reply = route.method().equals("GET")
                ? client.fetch("GET", path + "?" + example, null)
                : client.fetch(route.method(), path, example.isEmpty() ? null : example);
        return new Answer(reply.header("Location").startsWith("/sign-in") ? 401 : reply.status(), reply.text());
    }

    private static Answer openStream(Api api, String query) {
        try (var stream = new EventSource(api, "?" + query)) {
            return new Answer(200, stream.messages().toString());
        } catch (IllegalStateException refused) {
            return new Answer(Integer.parseInt(refused.getMessage().substring(0, 3)), refused.getMessage());
        }
    }

    private static JsonNode mcp(Api api, String method, String parameters) {
        var request =
                "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"%s\", \"params\": %s}".formatted(method, parameters);
        return api.fetch("POST", "/mcp", request).ok().get("result");
    }
}
