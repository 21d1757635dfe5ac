package dev.precedent.system.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.harness.NodeProcess;
import dev.precedent.system.SharedNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EmbeddingTest {
    private static final Map<String, String> QUESTION =
            Map.of("body", "The printer feeds several sheets at once and then the paper gets stuck");

    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");
    private final String token = admin.newToken("user1", project, "reader");

    private List<String> reasons(NodeProcess node) {
        var hits = node.admin().as(token).post("/match", QUESTION).ok().path("items");
        return hits.valueStream()
                .filter(hit -> hit.path("project").asText().equals(project))
                .flatMap(hit -> hit.path("reasons").valueStream())
                .map(JsonNode::asText)
                .toList();
    }

    @Test
    void vectorsFollowEditsAndReachEveryNode() {
        var issue = admin.newIssue(project, "Wrong exchange rate on invoices", "");
        admin.awaitSettled();
        assertThat(reasons(SharedNode.get())).isNotEmpty().doesNotContain("Describes a similar problem");

        admin.send("PATCH", issue, Map.of("title", "Printer jams after pulling in multiple pages of paper"))
                .ok();
        admin.awaitSettled();
        assertThat(reasons(SharedNode.get())).contains("Describes a similar problem");

        try (var second = NodeProcess.started(NodeProcess.using(SharedNode.get().database()))) {
            second.admin().awaitSettled();
            assertThat(reasons(second)).contains("Describes a similar problem");
        }
    }

    @Test
    void aRedactionReplacesTheVector() {
        var words = "Printer jams after pulling in multiple pages of paper";
        var issue = admin.newIssue(project, "Ticket", words);
        admin.post(issue + "/comments", Map.of("body", "Seen")).ok();
        admin.awaitSettled();
        assertThat(reasons(SharedNode.get())).contains("Describes a similar problem");

        admin.post(issue + "/redactions", Map.of("text", words)).ok();
        admin.awaitSettled();
        assertThat(reasons(SharedNode.get())).containsExactly("Only a faint resemblance");
    }

    @Test
    void withoutTheModelMatchingWorksAndSaysWhatIsOff() {
        admin.newIssue(project, "Printer jams after pulling in multiple pages of paper", "");
        var environment = new HashMap<>(NodeProcess.using(SharedNode.get().database()));
        environment.put("PRECEDENT_EMBEDDINGS", "off");
        try (var node = NodeProcess.started(environment)) {
            node.admin().awaitSettled();
            assertThat(node.admin().post("/match", QUESTION).ok().path("notice").asText())
                    .contains("not meaning");
            assertThat(reasons(node))
                    .anyMatch(reason -> reason.contains("printer"))
                    .doesNotContain("Describes a similar problem");
        }
    }
}
