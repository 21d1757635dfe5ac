package dev.precedent.system.safety;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.harness.NodeProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every release restores every earlier release's backup whole. */
class FrozenBackupTest {
    static final Path FOLDER = Path.of("src/test/resources/backups");
    static final Map<String, Object> THREAD = Map.of(
            "project", "mesh",
            "ref", "1",
            "title", "Refinement hangs",
            "author", "user9",
            "comments", List.of(Map.of("author", "maint1", "body", "@user9, try Quokkafish.\n\\.\t\u0000 é 😀")));

    static List<Path> archives() throws IOException {
        try (var files = Files.list(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".zip")).toList();
        }
    }

    static Path answersOf(Path archive) {
        return Path.of(archive.toString().replace(".zip", ".json"));
    }

    @ParameterizedTest
    @MethodSource("archives")
    void aFrozenBackupGivesTheAnswersThatItGaveThen(Path archive) throws IOException {
        try (var node = new NodeProcess(NodeProcess.using(Tables.newDatabase()), NodeProcess.SHORT_LIVED)) {
            assertThat(Verbs.run(node, "restore", archive).ok()).doesNotContain("Left out");
            assertThat(Verbs.run(node, "verify").ok()).contains("match the log");
            var admin = node.start().admin();

            for (var frozen : Api.parse(Files.readString(answersOf(archive))).properties()) {
                assertKept(
                        frozen.getKey(),
                        frozen.getValue(),
                        admin.get(frozen.getKey()).ok().get("items"));
            }
            assertThat(admin.importThreads(List.of(THREAD)).get("events").asInt())
                    .as("what was erased stays out")
                    .isZero();
            assertThat(admin.search("project:mesh refinement").get("items")).hasSize(1);
            assertThat(admin.newIssue("mesh", "Filed after the restore", "")).endsWith("/3");
        }
    }

    /** A later release may add fields. */
    private static void assertKept(String path, JsonNode then, JsonNode now) {
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertKept(path + "/" + field.getKey(), field.getValue(), now.path(field.getKey())));
        } else if (then.isArray()) {
            assertThat(now.size()).as(path).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(i -> assertKept(path + "/" + i, then.get(i), now.get(i)));
        } else {
            assertThat(now.toString()).as(path).isEqualTo(then.toString());
        }
    }
}
