package dev.precedent.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.system.SharedCluster;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A node answers from its index or its cache. What it says must be what the log says, whichever node wrote. */
class KeptAnswersTest {
    private final Api writer = SharedCluster.get().admin(0);
    private final Api reader = SharedCluster.get().admin(1);
    private final String project = writer.newProject("public");
    private final String issue = "/projects/" + project + "/issues/1";

    @Test
    void anIndexedIssueShowsEachChangeAtOnce() {
        writer.importThreads(List.of(thread(Map.of())));
        changeAndCompare();
    }

    @Test
    void soDoesOneWithManyFacts() {
        var comments = IntStream.range(0, 250)
                .mapToObj(i -> Map.of("body", "It fails with UCX 1.16." + i + "."))
                .toList();
        writer.importThreads(List.of(thread(Map.of("comments", comments))));
        // A link keeps its answer out of the index.
        writer.newIssue(project, "Another", "");
        writer.post(issue + "/links", Map.of("kind", "caused-by", "number", 2)).ok();
        changeAndCompare();
        assertThat(reader.get(issue).ok().get("versions").size()).isGreaterThan(200);
    }

    @Test
    void anIndexedIssueIsGoneWithTheRightToReadIt() {
        writer.importThreads(List.of(thread(Map.of())));
        reader.awaitSearchable();
        reader.anonymous().get(issue).ok();

        writer.send("PATCH", "/projects/" + project, Map.of("visibility", "private"))
                .ok();
        assertThat(reader.anonymous().get(issue).status()).isEqualTo(404);
    }

    @Test
    void aPointerIntoAPrivateProjectShowsOnlyToItsReaders() {
        var hidden = writer.newProject("private");
        writer.importThreads(List.of(thread(Map.of("duplicate_of", List.of(Map.of("project", hidden, "ref", "7"))))));
        reader.awaitSearchable();

        assertThat(reader.get(issue).ok().toString()).contains(hidden);
        assertThat(reader.anonymous().get(issue).ok().toString()).doesNotContain(hidden);
    }

    private Map<String, Object> thread(Map<String, Object> more) {
        var thread = new HashMap<>(more);
        thread.putAll(Map.of("project", project, "ref", "1", "title", "Hang", "body", "Über 🐢 \"quoted\" swordfish"));
        return thread;
    }

    private void changeAndCompare() {
        assertShown("POST", "/comments", Map.of("body", "Me too"), "\"revision\"");
        assertShown("POST", "/workarounds", Map.of("text", "PASS=swordfish"), "PASS=swordfish");
        assertShown("PUT", "/status", Map.of("state", "confirmed"), "confirmed");
        assertShown("PATCH", "", Map.of("title", "Renamed"), "Renamed");
        assertThat(assertShown("POST", "/redactions", Map.of("text", "swordfish"), "Renamed"))
                .doesNotContain("swordfish");
    }

    private String assertShown(String method, String path, Object change, String expected) {
        reader.awaitSearchable();
        long revision = assertEqualsTheLog().get("revision").asLong();
        writer.send(method, issue + path, change).ok();
        var after = assertEqualsTheLog();
        assertThat(after.get("revision").asLong()).isGreaterThan(revision);
        assertThat(after.toString()).contains(expected);
        return after.toString();
    }

    private JsonNode assertEqualsTheLog() {
        var now = reader.get(issue).ok();
        var replayed = reader.get(issue + "?asOf=" + now.get("position")).ok();
        assertThat(now).isEqualTo(replayed);
        return now;
    }
}
