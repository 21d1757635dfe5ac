package dev.precedent.system.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Patience;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IndexRecoveryTest {
    @Test
    void theIndexOutlivesACrashDamageAndItsOwnDeletion() throws IOException {
        try (var node = NodeProcess.started(Map.of())) {
            var api = node.admin();
            var folder = node.data().resolve("index");
            add(api, 0, 200);
            api.awaitSearchable();
            Patience.until("the index has been committed", () -> Files.exists(folder.resolve("segments_1")));
            add(api, 200, 300);
            node.kill();
            node.start();
            assertFindsAll(api, 300);
            assertThat(node.log()).doesNotContain("Rebuilding");

            node.stop();
            try (var files = Files.newDirectoryStream(folder, "_*")) {
                for (var file : files) {
                    Files.write(file, new byte[(int) Files.size(file)]);
                }
            }
            node.start();
            assertFindsAll(api, 300);
            assertThat(node.log()).contains("Rebuilding the search index");

            Checkout.delete(folder);
            add(api, 300, 400);
            api.awaitSearchable();
            assertFindsAll(api, 400);
            assertThat(folder).isNotEmptyDirectory();
        }
    }

    private static void add(Api api, int from, int to) {
        api.importThreads(IntStream.range(from, to)
                .mapToObj(ref -> Map.of("project", "ucx", "ref", "r" + ref, "title", "Timeout " + ref))
                .toList());
    }

    private static void assertFindsAll(Api api, int count) {
        assertThat(api.search("timeout").get("total").asInt()).isEqualTo(count);
    }
}
