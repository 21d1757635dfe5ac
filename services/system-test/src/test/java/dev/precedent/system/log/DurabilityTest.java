package dev.precedent.system.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Patience;
import dev.precedent.harness.Reply;
import dev.precedent.system.SharedNode;
import java.io.UncheckedIOException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DurabilityTest {
    private static final int WRITERS = 8;

    @Test
    void killingTheServiceAndItsDatabaseLosesNoAcknowledgedWrite() throws Exception {
        try (var node = NodeProcess.started(Map.of())) {
            var api = node.admin();
            var comments = api.newIssue(api.newProject("private"), "Busy", "") + "/comments";
            Set<String> acknowledged = ConcurrentHashMap.newKeySet();
            var followed = new CopyOnWriteArrayList<Long>();

            var unanswered = writeUntil(api, comments, acknowledged, followed, node::kill);
            node.start();
            assertThat(bodies(api)).containsAll(acknowledged);
            unanswered.addAll(writeUntil(api, comments, acknowledged, new ArrayList<>(), () -> {
                node.killPostgres();
                node.kill();
            }));
            node.start();
            assertThat(bodies(api)).containsAll(acknowledged);

            // Whether or not the first attempt was stored, its retry leaves exactly one.
            unanswered.forEach(body -> post(api, comments, body).ok());
            acknowledged.addAll(unanswered);
            assertThat(bodies(api)).containsExactlyInAnyOrderElementsOf(acknowledged);
            assertGapless(followed);
            assertGapless(api.events("/events").stream()
                    .map(event -> event.get("position").asLong())
                    .toList());

            node.stop();
            assertThat(node.postgres()).isEmpty();
        }
    }

    @Test
    void theEmbeddedDatabaseIsDurableRefusesStrangersAndKeepsTheLogAppendOnly() throws SQLException {
        var address = SharedNode.get().database();
        assertThatThrownBy(() -> DriverManager.getConnection(address.jdbcUrl(), address.user(), "guess"))
                .hasMessageContaining("password authentication failed");
        try (var database = SharedNode.get().connect();
                var sql = database.createStatement()) {
            var settings = sql.executeQuery("select current_setting('fsync') || current_setting('synchronous_commit')");
            settings.next();
            assertThat(settings.getString(1)).isEqualTo("onon");
            for (var statement : List.of("update events set number = 0", "delete from events", "truncate events")) {
                assertThatThrownBy(() -> sql.execute(statement)).hasMessageContaining("append-only");
            }
        }
    }

    @Test
    void aConfiguredDatabaseThatIsDownIsAnError() {
        try (var node = new NodeProcess(
                Map.of("PRECEDENT_DB_URL", "jdbc:postgresql://127.0.0.1:" + Checkout.freePort() + "/none"),
                NodeProcess.SHORT_LIVED)) {
            assertThatThrownBy(node::start).hasMessageContaining("Cannot use the database");
            assertThat(node.data().resolve("postgres")).doesNotExist();
        }
    }

    /** Writes and follows the feed until the fault strikes. Returns the writes that got no answer. */
    private static List<String> writeUntil(
            Api api, String comments, Set<String> acknowledged, List<Long> followed, Runnable fault) {
        var unanswered = new CopyOnWriteArrayList<String>();
        int goal = acknowledged.size() + 300;
        try (var pool = Executors.newCachedThreadPool()) {
            for (int i = 0; i < WRITERS; i++) {
                pool.execute(() -> {
                    var body = UUID.randomUUID().toString();
                    for (; stored(api, comments, body); body = UUID.randomUUID().toString()) {
                        acknowledged.add(body);
                    }
                    unanswered.add(body);
                });
            }
            pool.execute(() -> follow(api, followed));
            Patience.until(
                    "enough was written and followed", () -> acknowledged.size() >= goal && followed.size() >= 200);
            fault.run();
        }
        return unanswered;
    }

    private static void follow(Api api, List<Long> positions) {
        try {
            for (var page = api.get("/events");
                    page.status() == 200;
                    page = api.get("/events?after=" + page.json().get("next").asText())) {
                page.json()
                        .get("items")
                        .forEach(event -> positions.add(event.get("position").asLong()));
            }
        } catch (UncheckedIOException killed) {
            // The follower's work ends with the node.
        }
    }

    private static boolean stored(Api api, String comments, String body) {
        try {
            return post(api, comments, body).status() == 201;
        } catch (UncheckedIOException killed) {
            return false;
        }
    }

    private static Reply post(Api api, String comments, String body) {
        return api.with("Idempotency-Key", body).post(comments, Map.of("body", body));
    }

    private static List<String> bodies(Api api) {
        return api.events("/events").stream()
                .filter(e -> e.get("type").asText().contains("comment.posted"))
                .map(e -> e.at("/data/body").asText())
                .toList();
    }

    private static void assertGapless(List<Long> positions) {
        assertThat(positions)
                .isEqualTo(LongStream.rangeClosed(1, positions.size()).boxed().toList());
    }
}
