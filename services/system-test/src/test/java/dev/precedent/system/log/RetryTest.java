package dev.precedent.system.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.system.SharedNode;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class RetryTest {
    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");
    private final String issues = "/projects/" + project + "/issues";
    private final Api keyed = admin.with("Idempotency-Key", "\"" + project + "\"");

    @Test
    void concurrentRetriesStoreOnceAndGetOneAnswer() throws Exception {
        Callable<String> send =
                () -> keyed.post(issues, Map.of("title", "Once")).ok().toString();
        var answers = new HashSet<String>();
        try (var pool = Executors.newFixedThreadPool(16)) {
            for (var answer : pool.invokeAll(Collections.nCopies(32, send))) {
                answers.add(answer.get());
            }
        }

        assertThat(answers).hasSize(1);
        assertThat(admin.get(issues).ok().get("items")).hasSize(1);
    }

    @Test
    void aKeyServesOneRequestOfOneCaller() {
        var comments = admin.newIssue(project, "t", "") + "/comments";
        var first = keyed.post(comments, Map.of("body", "one")).ok();

        assertThat(keyed.post(comments, Map.of("body", "one")).ok()).isEqualTo(first);
        assertThat(keyed.post(comments, Map.of("body", "two")).status()).isEqualTo(422);
        assertThat(keyed.as(admin.newToken("bot1", project, "reporter"))
                        .post(comments, Map.of("body", "one"))
                        .ok()
                        .get("id")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aRetriedTokenRequestGivesTheSameToken() {
        var request = Map.of("name", "bot1");

        assertThat(keyed.post("/tokens", request).ok())
                .isEqualTo(keyed.post("/tokens", request).ok());
    }
}
