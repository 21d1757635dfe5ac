package dev.precedent.cli.sync;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.matching;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.cli.Console;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GitHubSyncTest extends SyncFixture {
    private static final String REPO = "/api/v3/repos/acme/solver";
    private static final String ISSUES = REPO + "/issues";

    private static String issue(int number, int day, int comments, String more) {
        return """
                {"number": %d, "title": "Issue %d", "state": "open", "comments": %d, "updated_at": "2024-03-%02dT12:00:00Z"%s}""".formatted(number, number, comments, day, more);
    }

    private static String issues(int... numbersAndDays) {
        return IntStream.of(numbersAndDays)
                .mapToObj(number -> issue(number, number, 0, ""))
                .collect(Collectors.joining(",", "[", "]"));
    }

    private static String nextLink(String query) {
        return "<https://elsewhere.invalid" + ISSUES + query
                + ">; rel=\"next\", <https://elsewhere.invalid/last>; rel=\"last\"";
    }

    private Console.Result syncSolver(String... more) {
        return sync("github", "acme/solver", more);
    }

    @BeforeEach
    void noEditedComments() {
        answers(at(ISSUES + "/comments"), "[]");
    }

    @Test
    void followsLinksOnItsOwnSiteAndLeavesPullRequestsOut() {
        TRACKER.stubFor(at(ISSUES)
                .withQueryParam("state", equalTo("all"))
                .willReturn(okJson("[" + issue(1, 1, 2, "") + "," + issue(2, 1, 5, ", \"pull_request\": {}") + "]")
                        .withHeader("Link", nextLink("?after=abc"))));
        answers(get(ISSUES + "?after=abc"), "[" + issue(3, 1, 0, "") + "]");
        TRACKER.stubFor(at(ISSUES + "/1/comments")
                .willReturn(
                        okJson("[{\"id\": 1, \"body\": \"a\"}]").withHeader("Link", nextLink("/1/comments?page=2"))));
        answers(get(ISSUES + "/1/comments?page=2"), "[{\"id\": 2, \"body\": \"b\"}]");

        assertThat(syncSolver().out()).contains("1 pull request");
        assertThat(console.sent("/ref")).containsExactly("1", "3");
        assertThat(console.sent("/comments/1/body")).containsExactly("b", "");
        assertThat(TRACKER.findAll(getRequestedFor(anyUrl())))
                .allMatch(request -> request.getHeader("Authorization").equals("Bearer tracker-secret"));
        assertThat(Console.SERVER.getAllServeEvents())
                .noneMatch(event -> event.getRequest().getHeaders().toString().contains("tracker-secret"));
    }

    @Test
    void losesNothingWhenAnIssueChangesBetweenPages() {
        TRACKER.stubFor(at(ISSUES).willReturn(okJson(issues(1, 2)).withHeader("Link", nextLink("?page=2"))));
        // Issue 1 has moved to the end, so issue 3 now stands on the first page.
        answers(get(ISSUES + "?page=2"), "[" + issue(1, 9, 0, "") + "]");
        answers(
                at(ISSUES).withQueryParam("since", equalTo("2024-03-02T11:59:59Z")),
                "[" + issue(2, 2, 0, "") + "," + issue(3, 3, 0, "") + "," + issue(1, 9, 0, "") + "]");
        syncSolver();
        assertThat(console.sent("/ref")).containsExactly("1", "2", "3", "1");
    }

    @Test
    void resumesAfterAFailureAndThenSendsNothing() {
        serverHasProject("private", 0);
        TRACKER.stubFor(at(ISSUES).willReturn(okJson(issues(1, 2)).withHeader("Link", nextLink("?page=2"))));
        TRACKER.stubFor(at(ISSUES)
                .withQueryParam("since", matching(".+"))
                .willReturn(aResponse().withStatus(502)));
        assertThat(syncSolver().exit()).isEqualTo(3);
        assertThat(console.pauses).extracting(Duration::toSeconds).containsExactly(2L, 4L, 8L, 16L, 32L);

        answers(at(ISSUES).withQueryParam("since", matching("2024-03-0[23]T11:49:59Z")), issues(3));
        assertThat(syncSolver().exit()).isZero();
        assertThat(console.sent("/ref")).containsExactly("3");
        assertThat(syncSolver().out()).startsWith("Nothing has changed");
        assertThat(console.sent()).isEmpty();
    }

    @Test
    void startsOverForAServerThatWasEmptied() {
        answers(at(ISSUES), issues(1));
        syncSolver();
        syncSolver();
        assertThat(console.sent("/ref")).containsExactly("1");
    }

    @Test
    void waitsAsLongAsEachKindOfLimitAsks() {
        answers(at(ISSUES), issues(1));
        answersFirst(
                ISSUES,
                jsonResponse("{\"message\": \"You have exceeded a secondary rate limit\"}", 403),
                aResponse().withStatus(429).withHeader("Retry-After", "17"),
                aResponse()
                        .withStatus(403)
                        .withHeader("Date", "Thu, 07 Mar 2024 10:00:00 GMT")
                        .withHeader("X-RateLimit-Remaining", "0")
                        .withHeader(
                                "X-RateLimit-Reset",
                                "" + Instant.parse("2024-03-07T10:20:00Z").getEpochSecond()));
        assertThat(syncSolver().exit()).isZero();
        assertThat(console.pauses).extracting(Duration::toSeconds).containsExactly(60L, 17L, 1201L);
    }

    @Test
    void findsAnEditedCommentAndADeletedOne() {
        serverHasProject("private", 0);
        answers(at(ISSUES), issues(1));
        syncSolver();
        serverHasProject("private", 3);
        Console.SERVER.stubFor(at("/api/v1/projects/copy/issues/1/comments")
                .willReturn(okJson("{\"items\": [{\"ref\": \"7\"}, {\"ref\": \"8\"}, {\"ref\": null}]}")));
        answers(
                at(ISSUES + "/comments"),
                "[{\"issue_url\": \"x/issues/1\", \"created_at\": \"2024-03-01T00:00:00Z\", \"updated_at\": \"2024-03-20T00:00:00Z\"}]");
        answers(at(ISSUES + "/1"), issue(1, 1, 1, ""));
        answers(at(ISSUES + "/1/comments"), "[{\"id\": 7, \"body\": \"Edited\"}]");
        syncSolver();
        assertThat(console.sent("/comments")).containsExactly("[{ref:7,body:Edited},{ref:8,deleted:true}]");
    }

    @Test
    void followsARenameButNoRedirectToAnotherSite() {
        TRACKER.stubFor(at(ISSUES)
                .willReturn(aResponse().withStatus(301).withHeader("Location", "/api/v3/repositories/5/issues")));
        answers(at("/api/v3/repositories/5/issues"), issues(1));
        assertThat(syncSolver().exit()).isZero();

        TRACKER.stubFor(at(ISSUES)
                .willReturn(aResponse().withStatus(302).withHeader("Location", Console.SERVER.baseUrl() + "/trap")));
        assertThat(syncSolver().err()).contains("redirects to another site");
        Console.SERVER.verify(0, getRequestedFor(urlEqualTo("/trap")));
    }

    @Test
    void aRefusedTokenIsNeitherRetriedNorPrinted() {
        TRACKER.stubFor(at(ISSUES).willReturn(jsonResponse("{\"message\": \"Bad credentials: tracker-secret\"}", 401)));
        var result = syncSolver();
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("Bad credentials").doesNotContain("tracker-secret");
        assertThat(console.pauses).isEmpty();
    }

    @Test
    void theUsualTokenIsNotSentToAnotherSite() {
        answers(at(ISSUES), "[]");
        console.environment.put("GITHUB_TOKEN", "for-github-only");
        assertThat(console.run("sync", "github", TRACKER.baseUrl() + "/acme/solver/issues")
                        .exit())
                .isZero();
        TRACKER.verify(1, getRequestedFor(anyUrl()).withoutHeader("Authorization"));
    }

    @Test
    void aPrivateRepositoryStaysOutOfAPublicProject() {
        serverHasProject("public", 0);
        answers(at(REPO), "{\"private\": true}");
        answers(at(ISSUES), issues(1));
        assertThat(syncSolver().err()).contains("acme/solver is private");
        assertThat(console.sent()).isEmpty();
    }

    @Test
    void watchingOutlastsAnOutage() {
        answers(at(ISSUES), issues(2));
        var down = aResponse().withStatus(503);
        answersFirst(ISSUES, okJson(issues(1)), down, down, down, down, down, down);
        console.pausesBeforeStopping = 8;
        assertThat(syncSolver("--watch", "--interval", "90").err()).contains("trying again in 90 s");
        assertThat(console.sent("/ref")).containsExactly("1", "2");
    }
}
