package dev.precedent.cli.sync;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathMatching;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class OtherTrackersSyncTest extends SyncFixture {
    private static String jiraIssue(int number, int comments) {
        return """
                {"key": "SOL-%d", "fields": {"summary": "T", "updated": "2024-03-01T13:00:00.000+0100", "comment": {"total": %d, "comments": []}}}""".formatted(number, comments);
    }

    @Test
    void gitLabSecretsNeverReachAPublicProject() {
        String project = "/api/v4/projects/hpc%2Fmesh";
        serverHasProject("public", 0);
        answers(at(project), "{\"visibility\": \"public\"}");
        answers(at(project + "/issues").withQueryParam("order_by", equalTo("updated_at")), """
                [{"iid": 1, "title": "Open", "author": {}, "updated_at": "2024-03-01T12:00:00.123Z"},
                 {"iid": 2, "title": "Secret", "author": {}, "confidential": true, "updated_at": "2024-03-01T12:00:00.456Z"}]""");
        answers(get(urlPathMatching(".*/notes")), """
                [{"id": 1, "body": "Seen"}, {"id": 2, "body": "Secret", "internal": true}, {"id": 3, "body": "closed", "system": true}]""");
        answersFirst(
                project + "/issues",
                aResponse().withStatus(429).withHeader("Retry-After", "30").withBody("Retry later"));

        var result = sync("gitlab", "hpc/mesh");
        assertThat(result.exit()).isZero();
        assertThat(result.out()).contains("1 confidential issue", "1 private comment");
        assertThat(console.sent("/comments")).containsExactly("[{ref:1,body:Seen}]");
        assertThat(console.pauses).containsExactly(Duration.ofSeconds(30));
    }

    @Test
    void jiraCloudPagesByTokenEvenAfterAShortPage() {
        console.environment.put("TRACKER_TOKEN", "user1@example.org:key");
        serverHasProject("private", 0);
        answers(at("/rest/api/2/serverInfo"), "{\"deploymentType\": \"Cloud\"}");
        answers(at("/rest/api/3/project/SOL").withBasicAuth("user1@example.org", "key"), "{\"key\": \"SOL\"}");
        answers(
                at("/rest/api/3/search/jql").withQueryParam("fields", containing("summary")),
                "{\"issues\": [" + jiraIssue(1, 2) + "], \"nextPageToken\": \"a+b\"}");
        answers(
                at("/rest/api/3/search/jql").withQueryParam("nextPageToken", equalTo("a+b")),
                "{\"issues\": [" + jiraIssue(2, 0) + "], \"isLast\": true}");
        for (int at = 0; at < 2; at++) {
            answers(
                    at("/rest/api/3/issue/SOL-1/comment").withQueryParam("startAt", equalTo("" + at)),
                    "{\"total\": 2, \"comments\": [{\"id\": \"" + at + "\", \"body\": \"c\"}]}");
        }
        assertThat(sync("jira", "sol").exit()).isZero();
        assertThat(console.sent("/comments")).containsExactly("[{ref:0,body:c},{ref:1,body:c}]", "[]");

        sync("jira", "sol");
        assertThat(console.sent()).isEmpty();
        TRACKER.verify(getRequestedFor(anyUrl())
                .withQueryParam(
                        "jql",
                        containing("updated >= "
                                + Instant.parse("2024-03-01T11:49:59Z").toEpochMilli())));
    }

    @Test
    void jiraDataCenterPagesByOffset() {
        answers(at("/rest/api/2/serverInfo"), "{\"deploymentType\": \"Server\"}");
        answers(
                at("/rest/api/2/project/SOL").withHeader("Authorization", equalTo("Bearer tracker-secret")),
                "{\"key\": \"SOL\"}");
        answers(at("/rest/api/2/search"), "{\"startAt\": 0, \"total\": 2, \"issues\": [" + jiraIssue(1, 0) + "]}");
        answers(
                at("/rest/api/2/search").withQueryParam("startAt", equalTo("1")),
                "{\"startAt\": 1, \"total\": 2, \"issues\": [" + jiraIssue(2, 0) + "]}");
        sync("jira", "SOL");
        assertThat(console.sent("/ref")).containsExactly("SOL-1", "SOL-2");
    }

    @Test
    void bugzillaIsReadUntilAPageIsEmpty() {
        answers(
                at("/rest/product").withHeader("X-Bugzilla-API-Key", equalTo("tracker-secret")),
                "{\"products\": [{\"name\": \"Mesh Tools\"}]}");
        answers(at("/rest/bug"), "{\"bugs\": []}");
        for (int id = 1; id <= 2; id++) {
            answers(
                    at("/rest/bug")
                            .withQueryParam("product", equalTo("Mesh Tools"))
                            .withQueryParam("offset", equalTo("" + (id - 1))),
                    "{\"bugs\": [{\"id\": " + id
                            + ", \"summary\": \"T\", \"last_change_time\": \"2024-03-01T12:00:00Z\"}]}");
            answers(
                    at("/rest/bug/" + id + "/comment"),
                    "{\"bugs\": {\"" + id
                            + "\": {\"comments\": [{\"count\": 0, \"text\": \"Report\"}, {\"id\": 9, \"count\": 1, \"text\": \"x\", \"is_private\": true}]}}}");
        }
        assertThat(sync("bugzilla", "Mesh Tools").exit()).isZero();
        assertThat(console.sent("/body")).containsExactly("Report", "Report");
        assertThat(console.sent("/comments/0/confidential")).containsExactly("true", "true");
    }

    @Test
    void bugzillasOwnErrorIsShown() {
        TRACKER.stubFor(at("/rest/product")
                .withQueryParam("Bugzilla_api_key", equalTo("tracker-secret"))
                .willReturn(jsonResponse(
                        "{\"error\": true, \"code\": 306, \"message\": \"The API key you specified is invalid.\"}",
                        400)));
        assertThat(sync("bugzilla", "Core", "--key-in-query").err()).contains("The API key you specified is invalid.");
    }
}
