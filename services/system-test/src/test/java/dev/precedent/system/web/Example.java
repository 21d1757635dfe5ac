package dev.precedent.system.web;

import dev.precedent.harness.Api;
import dev.precedent.system.SharedNode;
import java.util.Map;
import java.util.stream.Collectors;

/** A private project with one thread, about a failure that no other test has. */
record Example(Api admin, String project, String error, String issue) {
    static final String WORKAROUND = "UCX_TLS=rc,sm";

    static Example filed() {
        var admin = SharedNode.admin();
        var project = admin.newProject("private");
        var error = "solver: src/mesh.c:88: refine_cells: Assertion `cells_" + word(project)
                + " == expected_cells' failed.";
        var issue = admin.newIssue(
                project,
                "Mesh refinement aborts",
                "It fails with UCX 1.16.0 on aarch64:\n\n```\n" + error
                        + "\n```\n\nThe same job works with UCX 1.15.0.");
        admin.post(issue + "/comments", Map.of("body", "Try `" + WORKAROUND + "`."))
                .ok();
        admin.awaitSearchable();
        return new Example(admin, project, error, issue);
    }

    String token(String name, String role) {
        return admin.newToken(name, project, role);
    }

    /** Returns the path of another issue with the same failure. */
    String repeat() {
        var again = admin.newIssue(
                project, "Mesh refinement aborts again", "With UCX 1.16.0 on aarch64:\n\n```\n" + error + "\n```");
        admin.awaitSettled();
        return again;
    }

    /** Digits would be left out of a signature. */
    private static String word(String key) {
        return key.chars()
                .mapToObj(c -> Character.toString(Character.isDigit(c) ? c - '0' + 'g' : c))
                .collect(Collectors.joining());
    }
}
