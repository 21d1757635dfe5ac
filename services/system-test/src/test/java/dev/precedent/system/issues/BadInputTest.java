package dev.precedent.system.issues;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.system.SharedNode;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private static final Api ADMIN = SharedNode.admin();
    private static final String PROJECT = ADMIN.newProject("private");
    private static final String ISSUE = ADMIN.newIssue(PROJECT, "Target", "");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST | ISSUES | {"body": "b"} | 400 | title: is required
            POST | ISSUES | {"title": "  "} | 400 | title: must not be blank
            POST | ISSUES | {"title": 5} | 400 | title: must be a string
            POST | ISSUES | {"title": "t", "bdoy": "b"} | 400 | bdoy: is not a known field
            POST | ISSUES | {"title": "t", "title": "u"} | 400 | given twice
            POST | ISSUES | {"title": "t" | 400 | Malformed JSON
            POST | ISSUES | [] | 400 | one JSON object
            POST | ISSUES | null | 400 | JSON object
            POST | ISSUES | {"title": "t", "labels": ["a", null]} | 400 | labels[1]: is required
            POST | ISSUE/comments | {} | 400 | body: is required
            POST | ISSUE/environment-reports | {"outcome": "broken", "platforms": ["zen3"]} | 400 | outcome: must be one of fails, works
            POST | ISSUE/environment-reports | {"outcome": "fails", "components": [{"name": "ucx", "version": 1.10}]} | 400 | components[0].version: must be a string
            POST | ISSUE/environment-reports | {"outcome": "fails", "components": [{"version": "1"}]} | 400 | components[0].name: is required
            POST | ISSUE/workarounds/abc/trials | {"outcome": "works"} | 404 | workaround
            POST | ISSUE/links | {"kind": "duplicate-of", "number": 1} | 400 | itself
            POST | ISSUE/retractions | {"fact": 999999999} | 404 | Fact
            PUT | ISSUE/status | {"state": "not-pursued"} | 400 | reason: is required
            PUT | ISSUE/status | {"state": "fixed", "reason": "stale"} | 400 | reason: is only for
            POST | ISSUES/99/comments | {"body": "b"} | 404 | #99
            POST | /projects | {"key": "Has Space"} | 400 | key: must be
            POST | /tokens | {"name": "n", "grants": [{"project": "a", "role": "boss"}]} | 400 | grants[0].role
            POST | /imports | {} | 415 | x-ndjson
            GET | ISSUES?limit=0 | | 400 | limit
            GET | ISSUES?ref=%00 | | 400 | ref
            GET | ISSUES/abc | | 404 | nothing at this path
            GET | ISSUE?asOf=yesterday | | 400 | asOf
            GET | /events?after=0123456789ab.1 | | 410 | another history
            GET | /nowhere | | 404 | nothing at this path
            DELETE | /status | | 405 | method
            """)
    void namesTheFieldAndTheCauseAndStoresNothing(String method, String path, String body, int status, String detail) {
        var reply = ADMIN.send(
                method,
                path.replace("ISSUES", "/projects/" + PROJECT + "/issues").replace("ISSUE", ISSUE),
                body);

        assertThat(reply.status()).as(reply.text()).isEqualTo(status);
        assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
        assertThat(reply.json().get("detail").asText()).contains(detail);
        assertThat(ADMIN.events("/events?project=" + PROJECT)).hasSize(1);
    }

    @Test
    void aPostMayBeFourMebibytesAndNoMore() {
        var issue = ADMIN.newIssue(ADMIN.newProject("private"), "Large", "");
        var most = "step ok\n".repeat(512 << 10);

        assertThat(ADMIN.post(issue + "/comments", Map.of("body", most)).status())
                .isEqualTo(201);
        assertThat(ADMIN.post(issue + "/comments", Map.of("body", most + "x")).status())
                .isEqualTo(413);
    }
}
