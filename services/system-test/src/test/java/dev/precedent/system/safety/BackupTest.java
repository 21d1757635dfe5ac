package dev.precedent.system.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.NodeProcess;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest {
    private static final String AWKWARD = "Hangs with UCX 1.16.0.\n\\.\n\ttab \\N \u0000 é 😀";

    @TempDir
    static Path folder;

    private static NodeProcess source;
    private static String project;
    private static String issue;
    private static String token;
    private static Path archive;
    private static Map<String, List<String>> stored;

    @BeforeAll
    static void backUpWhileServing() {
        source = StrictNode.get();
        var admin = source.admin();
        project = admin.newProject("private");
        token = admin.newToken("bot1", project, "maintainer");
        issue = admin.newIssue(project, "Hang in allgather", AWKWARD);
        admin.with("Idempotency-Key", "k1")
                .post(issue + "/comments", Map.of("body", "pw Quokkafish"))
                .ok();
        admin.post(issue + "/redactions", Map.of("text", "Quokkafish")).ok();
        admin.awaitSettled();
        stored = Tables.of(source.database());
        archive = folder.resolve("quiet.zip");
        Verbs.run(source, "backup", archive).ok();
    }

    @Test
    void anExternalDatabaseGetsEveryRowOfEveryTableAndANewEpoch() throws IOException {
        var external = Tables.newDatabase();
        try (var target = new NodeProcess(NodeProcess.using(external), NodeProcess.SHORT_LIVED)) {
            Verbs.run(target, "restore", archive).ok();

            var restored = Tables.of(external);
            assertThat(restored.keySet()).isEqualTo(stored.keySet());
            assertThat(restored.remove("log_meta")).isNotEqualTo(stored.get("log_meta"));
            restored.remove("flyway_schema_history");
            assertThat(stored).containsAllEntriesOf(restored);
            assertThat(Files.getPosixFilePermissions(archive)).hasSize(2);

            var again = Verbs.run(target, "restore", archive);
            assertThat(again.exit()).isEqualTo(1);
            assertThat(again.output()).contains("holds data");
        }
    }

    @Test
    void aBackupTakenAmidWritesServesFromANewFolder() {
        var admin = source.admin();
        var busy = admin.newIssue(admin.newProject("private"), "Busy", "");
        var cursor = admin.get("/events?limit=1").ok().get("next").asText();
        var file = folder.resolve("busy.zip");
        var backup = CompletableFuture.supplyAsync(() -> Verbs.run(source, "backup", file));
        while (!backup.isDone()) {
            admin.post(busy + "/comments", Map.of("body", "Again.")).ok();
        }
        backup.join().ok();

        try (var target = new NodeProcess(Map.of(), NodeProcess.SHORT_LIVED)) {
            Verbs.run(target, "restore", file).ok();
            assertThat(target.postgres()).isEmpty();
            assertThat(Verbs.run(target, "verify").ok()).contains("match the log");

            var bot = target.start().admin().as(token);
            assertThat(bot.get(issue).ok()).isEqualTo(admin.get(issue).ok());
            assertThat(bot.search("allgather").get("items")).hasSize(1);
            assertThat(bot.get("/events?after=" + cursor).status()).isEqualTo(410);
            bot.post(issue + "/redactions", Map.of("text", "allgather")).ok();
        }
    }

    @Test
    void aDamagedArchiveIsRefusedBeforeAnythingIsMade() throws IOException {
        var bytes = Files.readAllBytes(archive);
        var cut = Files.write(folder.resolve("cut.zip"), Arrays.copyOf(bytes, bytes.length - 40));
        var altered = Files.write(folder.resolve("altered.zip"), bytes);
        try (var zip = FileSystems.newFileSystem(altered)) {
            var texts = zip.getPath("tables/texts.tsv");
            Files.writeString(texts, Files.readString(texts).replace("1.16.0", "1.17.0"));
        }

        try (var target = new NodeProcess(Map.of(), NodeProcess.SHORT_LIVED)) {
            for (var damaged : List.of(cut, altered)) {
                var refused = Verbs.run(target, "restore", damaged);
                assertThat(refused.exit()).isEqualTo(1);
                assertThat(refused.output()).contains("is damaged");
            }
            assertThat(target.data()).doesNotExist();
        }
    }

    @Test
    void verifyFindsStateThatDiffersFromTheLogAndRebuildRepairsItWhileServing() {
        var admin = source.admin();
        var other = admin.newProject("private");
        var broken = admin.newIssue(other, "Right title", "");
        admin.awaitSettled();
        Tables.query(source.database(), "update issues set head = replace(head, 'Right', 'Wrong')");

        var verified = Verbs.run(source, "verify");
        assertThat(verified.exit()).isEqualTo(1);
        assertThat(verified.output()).contains(other + "#1");

        assertThat(Verbs.run(source, "rebuild").ok()).contains("1 of", "repaired");
        assertThat(admin.get(broken).ok().get("title").asText()).isEqualTo("Right title");
    }
}
