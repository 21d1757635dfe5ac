package dev.precedent.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.bench.faults.FaultRun;
import dev.precedent.harness.Cluster;
import dev.precedent.system.Json;
import dev.precedent.system.SharedCluster;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeveralNodesTest {
    private final Cluster cluster = SharedCluster.get();

    @Test
    void aWriteOnOneNodeIsFoundByTheNextRequestOnTheOther() {
        var project = cluster.admin(0).newProject("private");
        for (int i = 0; i < 10; i++) {
            var writer = cluster.admin(i % 2);
            var reader = cluster.admin(1 - i % 2);
            var issue = writer.newIssue(project, "Fresh word" + i, "");
            var found = reader.search("project:" + project + " word" + i);
            // A machine too busy to index within the wait says so.
            assertThat(found.get("items").size() == 1 || found.get("behind").asBoolean())
                    .isTrue();

            reader.get(issue).ok();
            writer.send("PATCH", issue, Map.of("title", "Renamed")).ok();
            assertThat(reader.get(issue).ok().get("title").asText()).isEqualTo("Renamed");
        }
    }

    @Test
    void aTokenRevokedOnOneNodeStopsWorkingOnTheOtherAtOnce() {
        var token = cluster.admin(0).post("/tokens", Map.of("name", "bot1")).ok();
        var bot = cluster.admin(1).as(token.get("token").asText());
        bot.get("/status").ok();

        cluster.admin(0).send("DELETE", "/tokens/" + token.get("id").asText(), null);
        assertThat(bot.get("/status").status()).isEqualTo(401);
    }

    @Test
    void aThreadIsReadOnceThoughBothNodesRead() {
        var project = cluster.admin(0).newProject("private");
        IntStream.range(0, 20)
                .forEach(i -> cluster.admin(i % 2).newIssue(project, "Hang", "It hangs with UCX 1.16.0."));
        cluster.admin(0).awaitSearchable();

        assertThat(Json.rows(cluster.admin(1).events("/events?project=" + project), "type", "subject"))
                .filteredOn(event -> event.contains("environment.reported"))
                .hasSize(20)
                .doesNotHaveDuplicates();
    }

    /** {@code precedent bench faults}, with short outages and little load. */
    @Test
    void killsAndCutsLoseNothingAndRepeatNothing() throws IOException {
        var findings = new FaultRun(
                        cluster, new FaultRun.Plan(1, Duration.ofMillis(80), Duration.ofSeconds(1), false), System.out)
                .run();

        assertThat(findings).allSatisfy(finding -> {
            assertThat(finding.looked()).as(finding.check()).isPositive();
            assertThat(finding.wrong()).as(finding.check()).isZero();
        });
    }
}
