package dev.precedent.system;

import dev.precedent.harness.Api;
import java.util.List;
import java.util.Map;

/** Gives a new project a history with an event of every type. */
public final class EveryEvent {
    private static final String CRASH = "solver: src/grid.c:88: refine: Assertion `cells_left == halo_cells' failed.";

    private EveryEvent() {}

    public static void cause(Api admin, String project) {
        admin.importThreads(List.of(Map.of(
                "project", project, "ref", "7", "title", "Imported", "duplicate_of", List.of(Map.of("ref", "8")))));
        var issue = admin.newIssue(project, "Crash", "It crashes with UCX 1.16.0:\n```\n" + CRASH + "\n```");
        admin.post(issue + "/comments", Map.of("body", "It also fails with UCX 1.17.0."))
                .ok();
        admin.post(issue + "/comments", Map.of("body", "Fixed in UCX 1.18.0. Closing."))
                .ok();
        admin.post(
                        admin.newIssue(project, "Slow", "It is slow.") + "/comments",
                        Map.of("body", "Which compiler did you use?"))
                .ok();
        admin.send("PATCH", issue, Map.of("title", "Abort", "labels", List.of("bug"), "assignees", List.of("maint1")))
                .ok();
        admin.awaitSearchable();
        admin.send("PATCH", issue + "/comments/1", Map.of("body", "Never mind."))
                .ok();
        admin.send("DELETE", issue + "/comments/1", null).ok();
        var workaround =
                admin.post(issue + "/workarounds", Map.of("text", "UCX_TLS=rc")).ok();
        admin.post(issue + "/workarounds/" + workaround.get("id").asText() + "/trials", Map.of("outcome", "works"))
                .ok();
        admin.post(issue + "/retractions", Map.of("fact", workaround.get("fact")))
                .ok();
        admin.post(issue + "/fixes", Map.of("component", "ucx", "branch", "1.17", "fixed", "1.17.1"))
                .ok();
        admin.post(issue + "/links", Map.of("kind", "duplicate-of", "number", 1))
                .ok();
        admin.send("DELETE", issue + "/links/" + project + "/1", null).ok();
        for (int i = 0; i < 2; i++) {
            admin.post("/projects/" + project + "/failures", Map.of("log", CRASH))
                    .ok();
        }
        admin.post(issue + "/redactions", Map.of("text", "Never mind")).ok();
        admin.awaitSearchable();
    }
}
