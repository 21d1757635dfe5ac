package dev.precedent.system.imports;

import static dev.precedent.system.Json.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.system.SharedNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ThreadImportTest {
    private final Api admin = SharedNode.admin();
    private final String project = admin.newProject("private");
    private final String issue = "/projects/" + project + "/issues/9731";

    @Test
    void keepsNumbersAuthorsAndDatesAndRepeatsAsNothing() {
        var thread = thread(
                "\"labels\": [\"bug\"], \"comments\": [{\"author\": \"user2\", \"body\": \"me too\", \"created\": \"2024-03-08T09:00:00+01:00\"}]");
        assertThat(admin.importThreads(List.of(thread)).get("created").asInt()).isEqualTo(1);

        assertThat(rows(List.of(admin.get(issue).ok()), "ref", "author", "createdAt", "labels/0"))
                .containsExactly("9731 user1 2024-03-07T10:00:00Z bug");
        assertThat(rows(admin.get(issue + "/comments").ok().get("items"), "author", "createdAt"))
                .containsExactly("user2 2024-03-08T08:00:00Z");
        assertThat(admin.importThreads(List.of(thread)).get("events").asInt()).isZero();
    }

    @Test
    void anUnchangedSourceUndoesNothingDoneHere() {
        var thread = thread("\"status\": {\"state\": \"open\"}");
        admin.importThreads(List.of(thread));
        admin.send("PATCH", issue, Map.of("title", "Better", "body", "Clearer")).ok();
        admin.send("PUT", issue + "/status", Map.of("state", "confirmed")).ok();

        assertThat(admin.importThreads(List.of(thread)).get("events").asInt()).isZero();
        assertThat(admin.importThreads(List.of(
                                thread("\"status\": {\"state\": \"closed\", \"changed\": \"2024-04-01T00:00:00Z\"}")))
                        .get("events")
                        .asInt())
                .isEqualTo(1);
        assertThat(rows(List.of(admin.get(issue).ok()), "title", "body", "status/state"))
                .containsExactly("Better Clearer confirmed");
    }

    @Test
    void upstreamEditsBecomeEditEventsAndOlderExportsChangeNothing() {
        var older =
                thread("\"updated\": \"2024-03-09T00:00:00Z\", \"comments\": [{\"ref\": \"a\", \"body\": \"one\"}]");
        admin.importThreads(List.of(
                older,
                thread("\"updated\": \"2024-03-10T00:00:00Z\", \"comments\": [{\"ref\": \"a\", \"body\": \"two\"}]"),
                older));

        assertThat(rows(admin.events(issue + "/events"), "type")).contains("dev.precedent.comment.edited.v1");
        assertThat(rows(admin.get(issue + "/comments").ok().get("items"), "body"))
                .containsExactly("two");
    }

    @Test
    void linksADuplicateToAnOriginalThatArrivesLater() {
        admin.importThreads(List.of(thread("\"duplicate_of\": [{\"ref\": \"9700\"}]")));
        admin.importThreads(List.of(Map.of("project", project, "ref", "9700", "body", "First line\nsecond")));

        var state = admin.get(issue).ok();
        assertThat(state.at("/status/state").asText()).isEqualTo("duplicate");
        assertThat(rows(state.get("links"), "kind", "ref", "title")).containsExactly("duplicate-of 9700 First line");
    }

    @Test
    void namesEachRejectedLineAndImportsTheRest() {
        var report = admin.importThreads(List.of(
                "{oops",
                "",
                thread("\"comments\": [{\"created\": \"03/04/2024\"}]"),
                thread("\"labels\": []"),
                "{\"project\": \"x\"}"));

        assertThat(report.get("created").asInt()).isEqualTo(1);
        assertThat(rows(report.get("rejected"), "line")).containsExactly("1", "3", "5");
        assertThat(report.at("/rejected/1/reason").asText()).startsWith("comments[0].created: must be a time");
    }

    @Test
    void aDryRunStoresNothing() {
        var report = admin.with("Content-Type", "application/x-ndjson")
                .post("/imports?dryRun=true", thread("\"comments\": [{\"body\": \"c\"}]"))
                .ok();

        assertThat(rows(List.of(report), "created", "comments", "events")).containsExactly("1 1 2");
        assertThat(admin.events("/events?project=" + project)).isEmpty();
    }

    @Test
    void confidentialTextNeverReachesAPublicProject() {
        var open = admin.newProject("public");
        var secretComment = "\"comments\": [{\"body\": \"embargoed\", \"confidential\": true}]";
        var report = admin.importThreads(List.of(
                thread("\"confidential\": true").replace(project, open),
                thread(secretComment).replace(project, open),
                thread(secretComment)));

        assertThat(rows(report.get("rejected"), "line")).containsExactly("1", "2");
        assertThat(admin.events("/events?project=" + open).toString()).doesNotContain("embargoed");
        assertThat(admin.send("PATCH", "/projects/" + project, Map.of("visibility", "public"))
                        .status())
                .isEqualTo(409);
    }

    private String thread(String more) {
        return """
                {"project": "%s", "ref": "9731", "number": 9731, "title": "Title", "body": "Body", "author": "user1", "created": "2024-03-07T10:00:00Z", %s}""".formatted(project, more);
    }
}
