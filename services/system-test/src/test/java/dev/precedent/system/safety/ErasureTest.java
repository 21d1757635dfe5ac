package dev.precedent.system.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.system.Json;
import dev.precedent.system.SharedNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ErasureTest {
    private static final String TOKEN = "ghp_" + "a1B2".repeat(9);

    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");
    private final String issue = "/projects/" + project + "/issues/1";

    @Test
    void aTokenIsMaskedBeforeItIsStoredAndTheWriterIsTold() {
        var opened =
                admin.post("/projects/" + project + "/issues", Map.of("title", "Clone fails", "body", "T=" + TOKEN));
        var proposed = admin.post(issue + "/workarounds", Map.of("text", "git clone https://u:Qz8pw@example.org/x"));
        var plain = admin.post(issue + "/comments", Map.of("body", "Nothing secret."));

        assertThat(opened.ok().get("body").asText()).isEqualTo("T=[masked:github-token]");
        assertThat(opened.header("Precedent-Masked")).isEqualTo("github-token");
        assertThat(proposed.header("Precedent-Masked")).isEqualTo("password");
        assertThat(plain.header("Precedent-Masked")).isEmpty();
        assertThat(history()).doesNotContain("a1b2", "qz8pw");
    }

    @Test
    void anImportSaysWhichLinesItMaskedAndASecondOneAppendsNothing() {
        var threads = List.of(thread("Nothing secret.", "ann"), Map.of("project", project, "ref", "2", "body", TOKEN));

        var first = admin.importThreads(threads);

        assertThat(Json.rows(first.get("masked"), "line", "kinds/0")).containsExactly("2 github-token");
        assertThat(admin.importThreads(threads).get("events").asInt()).isZero();
        assertThat(history()).doesNotContain("a1b2");
    }

    @Test
    void aRedactedTextStaysOutOfAnImportOfTheSameOrAnEditedSource() {
        admin.importThreads(List.of(thread("Log in with\r\n  Quixotic-Zebra, then run it.", "ann")));

        var done = admin.post(issue + "/redactions", Map.of("text", "with\nquixotic-zebra"));

        assertThat(done.status()).isEqualTo(201);
        assertThat(done.ok().get("events").asInt()).isPositive();
        assertThat(comment()).isEqualTo("Log in " + "█".repeat(22) + ", then run it.");
        var same = admin.importThreads(List.of(thread("Log in with\r\n  Quixotic-Zebra, then run it.", "ann")));
        assertThat(same.get("events").asInt()).isZero();
        admin.importThreads(List.of(thread("Edit: with Quixotic-Zebra.", "ann")));
        assertThat(comment()).isEqualTo("Edit: " + "█".repeat(19) + ".");
        assertThat(history()).doesNotContain("zebra");
    }

    @Test
    void aRedactedPostLosesEveryWordingAndWhatWasReadFromIt() {
        admin.importThreads(List.of(thread("It also fails with UCX 1.17.3 for Zebracorp.", "ann")));
        admin.awaitSearchable();
        admin.importThreads(List.of(thread("It also fails with UCX 1.17.3 at Zebracorp.", "ann")));
        assertThat(admin.get(issue).text()).contains("1.17.3");

        admin.post(issue + "/redactions", Map.of("post", 1)).ok();
        admin.importThreads(List.of(thread("Edited again at Zebracorp.", "ann")));

        assertThat(comment()).isEqualTo("[redacted]");
        assertThat(history()).doesNotContain("zebracorp", "1.17.3");
        assertThat(Json.rows(admin.get(issue).ok().get("versions"), "version")).containsExactly("1.16.0");
        assertThat(admin.post(issue + "/redactions", Map.of("post", 9)).status())
                .isEqualTo(404);
    }

    @Test
    void whatWasWorkedOutFromASecretGoesWithIt() {
        var secret = "Wombatkey-20481234-Quokka";
        var line = "java.lang.IllegalStateException: login refused for " + secret;
        var body =
                "Startup fails " + "and fails ".repeat(9) + secret + "\n```\n" + line + "\n\tat a.B.run(B.java:1)\n```";
        var threads = List.of(Map.of("project", project, "ref", "1", "body", body));
        admin.importThreads(threads);
        admin.awaitSearchable();
        var before = admin.get(issue).ok();
        assertThat(before.get("title").asText()).contains("Wombatkey").doesNotContain(secret);
        assertThat(before.at("/signatures/0/message").asText())
                .contains("Quokka")
                .doesNotContain(secret);

        admin.post(issue + "/redactions", Map.of("text", secret)).ok();

        assertThat(admin.importThreads(threads).get("events").asInt()).isZero();
        assertThat(history())
                .doesNotContain(
                        "wombat",
                        "quokka",
                        before.at("/signatures/0/fingerprint").asText());
        assertThat(Json.rows(admin.get(issue).ok().get("signatures"), "message"))
                .singleElement()
                .asString()
                .contains("login refused");
    }

    @Test
    void everyPageOfALongThreadIsReadAgain() {
        var comments = IntStream.rangeClosed(1, 150)
                .mapToObj(n -> Map.of("body", n == 140 ? "It fails with UCX 1.17.3 and GCC 14.1.0." : "Same here."))
                .toList();
        admin.importThreads(List.of(Map.of("project", project, "ref", "1", "title", "Hang", "comments", comments)));
        admin.awaitSearchable();

        admin.post(issue + "/redactions", Map.of("text", "UCX 1.17.3 and")).ok();

        assertThat(history()).doesNotContain("1.17.3");
        assertThat(Json.rows(admin.get(issue).ok().get("versions"), "version")).containsExactly("14.1.0");
    }

    @Test
    void anErasedPersonIsGoneAsAuthorAssigneeAndMentionAndStaysGone() {
        var name = "z" + project;
        var threads = List.of(thread("Thanks @" + name + ". Ask Zed Quillfeather or @" + name + "-bot.", name));
        admin.importThreads(threads);
        admin.send("PATCH", issue, Map.of("assignees", List.of(name, "maint1"))).ok();
        var theirs = admin.as(admin.newToken(name, project, "reporter"));

        var erased = admin.post("/erasures", Map.of("name", name, "aliases", List.of("Zed Quillfeather")))
                .ok();

        var pseudonym = erased.get("pseudonym").asText();
        assertThat(erased.get("issues").asInt()).isEqualTo(1);
        assertThat(admin.importThreads(threads).get("events").asInt()).isZero();
        assertThat(admin.get(issue + "/comments/1").ok().get("author").asText()).isEqualTo(pseudonym);
        assertThat(admin.get(issue).ok().get("assignees").toString()).contains(pseudonym, "maint1");
        assertThat(history().replace(name + "-bot", "")).doesNotContain(name, "quillfeather");
        assertThat(comment()).endsWith("@" + name + "-bot.");
        assertThat(theirs.get(issue).status()).isEqualTo(401);
        assertThat(admin.get("/tokens?limit=1000").text()).doesNotContain(name);
    }

    @Test
    void aRetryAfterARedactionIsAnsweredWithoutTheSecret() {
        admin.newIssue(project, "Hang", "It hangs.");
        var retried = admin.with("Idempotency-Key", project);
        retried.post(issue + "/comments", Map.of("body", "pw Quokkafish")).ok();

        admin.post(issue + "/redactions", Map.of("text", "Quokkafish")).ok();

        var again = retried.post(issue + "/comments", Map.of("body", "pw Quokkafish"));
        assertThat(again.ok().get("body").asText()).isEqualTo("pw ██████████");
        assertThat(admin.get(issue).ok().get("commentCount").asInt()).isEqualTo(1);
    }

    private Map<String, Object> thread(String comment, String author) {
        return Map.of(
                "project", project,
                "ref", "1",
                "title", "Hang",
                "body", "It hangs with UCX 1.16.0.",
                "comments", List.of(Map.of("ref", "c1", "author", author, "body", comment)));
    }

    private String comment() {
        return admin.get(issue + "/comments/1").ok().get("body").asText();
    }

    private String history() {
        admin.awaitSearchable();
        return (admin.events("/events?project=" + project) + admin.get(issue).text()).toLowerCase(Locale.ROOT);
    }
}
