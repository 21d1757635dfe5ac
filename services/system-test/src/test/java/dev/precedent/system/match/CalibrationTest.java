package dev.precedent.system.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Patience;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CalibrationTest {
    private static final int ISSUES = 2100;

    private final Random random = new Random(1);

    private String words(int count) {
        return random.ints(count, 0, 50_000)
                .mapToObj(word -> "w" + Integer.toString(word, 36))
                .collect(Collectors.joining(" "));
    }

    private static double score(NodeProcess node, String body) {
        return node.admin()
                .post("/match", Map.of("body", body, "project", "quiet", "before", "2100-01-01T00:00:00Z"))
                .ok()
                .at("/items/0/score")
                .asDouble();
    }

    @Test
    void theThresholdIsFoundAfterAnImportAndUsedByEveryNode() throws SQLException {
        var threads = IntStream.range(0, ISSUES)
                .mapToObj(i -> Map.of("project", "quiet", "ref", "r" + i, "title", words(5), "body", words(10)))
                .toList();
        String question = threads.getLast().get("title") + "\n" + words(5);
        try (var node = NodeProcess.started(Map.of("PRECEDENT_EMBEDDINGS", "off"))) {
            node.admin().importThreads(threads);
            node.admin().awaitSettled();
            double calibrated = score(node, question);

            var environment = new HashMap<>(NodeProcess.using(node.database()));
            environment.put("PRECEDENT_EMBEDDINGS", "off");
            try (var second = NodeProcess.started(environment)) {
                second.admin().awaitSettled();
                assertThat(score(second, question)).isCloseTo(calibrated, within(0.03));
            }

            try (var connection = node.connect();
                    var statement = connection.createStatement()) {

                assertThat(statement.executeUpdate("update calibrations set threshold = threshold + 1"))
                        .isOne();
            }
            Patience.until("a higher threshold gives a lower score", () -> score(node, question) < calibrated - 0.05);
        }
    }
}
