package dev.precedent.system.safety;

import dev.precedent.harness.Api;
import dev.precedent.harness.NodeProcess;
import dev.precedent.system.EveryEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Makes a new frozen backup, and runs only when it is named: src/test/resources/backups/README.md says how. */
class BackupFreezer {
    @Test
    void freeze() throws IOException {
        var archive = FrozenBackupTest.FOLDER.resolve(System.getProperty("backup") + ".zip");
        try (var node = NodeProcess.started(Map.of("PRECEDENT_WEBHOOK_ALLOW", "127.0.0.1"))) {
            var admin = node.admin();
            admin.post("/projects", Map.of("key", "solver")).ok();
            EveryEvent.cause(admin, "solver");
            admin.importThreads(List.of(FrozenBackupTest.THREAD));
            admin.post("/projects/mesh/issues/1/redactions", Map.of("text", "Quokkafish"))
                    .ok();
            admin.post("/erasures", Map.of("name", "user9")).ok();
            admin.with("Idempotency-Key", "k1")
                    .post("/projects/mesh/issues", Map.of("title", "Filed once"))
                    .ok();
            admin.newToken("bot1", "solver", "reporter");
            admin.send("PUT", "/projects/solver/kafka", Map.of("evenIfPrivate", true, "withText", false))
                    .ok();
            admin.awaitSettled();
            // Paused, so that a restored node sends nothing.
            var webhook = admin.post("/webhooks", Map.of("url", node.url())).ok();
            admin.send("PATCH", "/webhooks/" + webhook.get("id").asText(), Map.of("active", false))
                    .ok();

            var answers = Api.JSON.createObjectNode();
            for (var list : List.of(
                    "/events?limit=" + admin.position(),
                    "/projects",
                    "/tokens",
                    "/webhooks",
                    "/projects/mesh/issues/1/comments")) {
                answers.set(list, admin.get(list).ok().get("items"));
            }
            Verbs.run(node, "backup", archive.toAbsolutePath()).ok();
            Files.writeString(FrozenBackupTest.answersOf(archive), answers + "\n");
        }
    }
}
