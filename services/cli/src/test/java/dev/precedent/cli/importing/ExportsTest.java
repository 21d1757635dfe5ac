package dev.precedent.cli.importing;

import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.cli.Console;
import dev.precedent.cli.client.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportsTest extends ImportFixture {
    private static String gitHubComment(int issue, String kind, String time, String body) {
        return """
                {"id": 5%d, "issue_url": "https://api.git.test/repos/acme/Solver/issues/%d", "html_url": "https://git.test/acme/Solver/%s/%d#issuecomment-5%d",
                 "user": null, "author_association": "MEMBER", "created_at": "%s", "body": "%s"}""".formatted(issue, issue, kind, issue, issue, time, body);
    }

    private static String closedGitHubIssue(int number, String more) {
        return """
                {"number": %d, "html_url": "https://git.test/acme/Solver/issues/%d", "title": "T", "body": null, "user": {"login": "user1"},
                 "state": "closed", "state_reason": "completed", "closed_at": "2024-03-09T10:00:00Z"%s}""".formatted(number, number, more);
    }

    @Test
    void gitHubCommentsFindTheirIssueAndPullRequestsStayOut() throws IOException {
        file(
                "x/a-comments.json",
                "[" + gitHubComment(2, "issues", "2024-03-09T10:00:00Z", "Closing as a dupe of #9") + "]["
                        + gitHubComment(3, "pull", "2024-03-09T10:00:00Z", "Looks good") + "]");
        file(
                "x/b-issues.json",
                "[" + closedGitHubIssue(2, "") + "," + closedGitHubIssue(3, ", \"pull_request\": {}") + ","
                        + closedGitHubIssue(4, ", \"labels\": [{\"name\": \"wontfix\"}]") + "]");
        assertThat(imported(folder + "/x").out()).contains("1 pull request, 1 pull request comment");
        assertThat(console.sent("/project")).containsExactly("solver", "solver");
        assertThat(console.sent("/status/state")).containsExactly("duplicate", "not-pursued");
        assertThat(console.sent("/duplicate_of")).containsExactly("[{project:solver,ref:9}]", "");
        assertThat(console.sent("/comments/0").getFirst()).contains("ref:52", "author:ghost", "role:maintainer");
    }

    @ParameterizedTest
    @CsvSource({
        "2024-03-09T10:00:00Z, Is this a duplicate of #9?",
        "2024-03-09T10:00:00Z, This is not a duplicate of #9.",
        "2024-03-09T10:00:00Z, #8 is a duplicate of #9",
        "2023-01-01T10:00:00Z, Duplicate of #9"
    })
    void aGuessOrAnOldRemarkMakesNoDuplicate(String time, String remark) throws IOException {
        imported(file("i.json", closedGitHubIssue(2, "") + gitHubComment(2, "issues", time, remark)));
        assertThat(console.sent("/status/state")).containsExactly("fixed");
    }

    @Test
    void findsIssuesInTheWrappersOfBackupScripts() throws IOException {
        imported(
                file(
                        "a.json",
                        "{\"issue\": " + closedGitHubIssue(1, "") + ", \"comments\": [{\"id\": 4, \"body\": \"Hi\"}]}"),
                file("b.json", "{\"data\": {\"nodes\": [" + closedGitHubIssue(2, "") + "]}}"));
        assertThat(console.sent("/comments")).containsExactly("[{ref:4,body:Hi}]", "");
    }

    @Test
    void ghOutputAsPowerShellSavesIt() throws IOException {
        Files.writeString(folder.resolve("gh.json"), """
                [{"number": 4, "title": "Hängt", "author": {"is_bot": true, "login": "app/ci"}, "state": "CLOSED", "stateReason": "NOT_PLANNED",
                  "comments": [{"id": "IC_x", "url": "https://git.test/a/b/issues/4#issuecomment-77", "author": {"login": ""}, "body": "No"}]}]
                """, StandardCharsets.UTF_16);
        imported("-p", "b", folder + "/gh.json");
        assertThat(console.sent("").getFirst())
                .contains("title:Hängt", "author:ci[bot]", "status:{state:not-pursued,reason:wont-fix}", "ref:77");
        assertThat(console.sent().getFirst().has("body"))
                .as("a field that was not exported is left alone")
                .isFalse();
    }

    @Test
    void gitLabNotesKeepTheirPrivacyAndSystemNotesStayOut() throws IOException {
        imported(file("notes.json", """
                [{"id": 3, "project_id": 8, "noteable_type": "Issue", "noteable_iid": 5, "body": "Later", "internal": true, "created_at": "2024-03-09T00:00:00Z"},
                 {"id": 2, "project_id": 8, "noteable_type": "Issue", "noteable_iid": 5, "body": "changed title", "system": true},
                 {"id": 1, "project_id": 8, "noteable_type": "Issue", "noteable_iid": 5, "body": "First", "created_at": "2024-03-08T00:00:00Z"}]
                """), file("issues.json", """
                [{"id": 900, "iid": 5, "project_id": 8, "title": "T", "state": "closed", "confidential": true, "labels": ["io"], "author": {"username": "user1"},
                  "web_url": "https://git.test/hpc/tools/mesh/-/issues/5", "_links": {"closed_as_duplicate_of": "https://git.test/api/v4/projects/8/issues/2"}}]
                """));
        assertThat(console.sent("").getFirst())
                .contains("number:5", "labels:[io]", "duplicate_of:[{project:mesh,ref:2}]");
        assertThat(console.sent("/confidential")).containsExactly("true");
        assertThat(Json.names(console.sent().getFirst().path("comments"), "body"))
                .containsExactly("First", "Later");
        assertThat(console.sent("/comments/1/confidential")).containsExactly("true");
    }

    @Test
    void jiraKeepsVersionsLinksAndRestrictions() throws IOException {
        String file = file("search.json", """
                {"total": 2, "issues": [
                 {"key": "IN-4", "fields": {"summary": "A", "status": {"name": "Closed"}, "resolution": {"name": "Duplicate"}, "created": "2024-03-07T10:00:00.000+0100",
                  "issuelinks": [{"type": {"name": "Duplicate", "outward": "duplicates"}, "outwardIssue": {"key": "SOL-9"}}],
                  "comment": {"comments": [{"id": "1", "body": "Staff only", "visibility": {"type": "role"}}]}}},
                 {"key": "SOL-9", "fields": {"summary": "B", "status": {"name": "Done"}, "resolution": {"name": "Fixed"}, "environment": "gcc 13.2",
                  "description": {"type": "doc", "content": [{"type": "codeBlock", "content": [{"type": "text", "text": "abort()"}]}]},
                  "versions": [{"name": "Release 3.2.0"}], "fixVersions": [{"name": "2024 Sprint 07"}, {"name": "3.3"}]}}]}
                """);
        imported(file);
        assertThat(console.sent("/duplicate_of")).containsExactly("[{project:sol,ref:SOL-9}]", "");
        assertThat(console.sent("").getFirst()).contains("created:2024-03-07T09:00:00Z", "confidential:true");
        assertThat(console.sent("/body").getLast()).isEqualTo("```\nabort()\n```\n\nEnvironment:\ngcc 13.2");
        assertThat(console.sent("").getLast())
                .contains("components:[{version:3.2.0,name:sol}]", "fixed_in:[{version:3.3,name:sol}]");
        imported("-p", "all", file);
        assertThat(console.sent("/duplicate_of/0/project")).containsExactly("all", "");
    }

    @Test
    void bugzillaXmlLoadsNoDtdAndLinksAcrossProducts() throws IOException {
        var result = console.run("import", file("bugs.xml", """
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE bugzilla SYSTEM "%s/bugzilla.dtd">
                <bugzilla urlbase="https://bugs.test/">
                <bug><bug_id>1</bug_id><short_desc>A &lt; B</short_desc><product>Mesh Tools</product><version>2.1</version><rep_platform>aarch64</rep_platform><op_sys>All</op_sys>
                  <creation_ts>2024-03-07 10:00 PST</creation_ts><bug_status>RESOLVED</bug_status><resolution>DUPLICATE</resolution><dup_id>3</dup_id>
                  <long_desc><who>user1@example.org</who><thetext>Rep\007ort</thetext></long_desc>
                  <long_desc isprivate="1"><commentid>8</commentid><who>maint1@example.org</who><thetext>Secret</thetext></long_desc>
                  <attachment><delta_ts>never</delta_ts><data encoding="base64">AAAA</data></attachment></bug>
                <bug error="NotPermitted"><bug_id>2</bug_id></bug>
                <bug><bug_id>3</bug_id><short_desc>C</short_desc><product>Core</product><group id="1">security</group></bug>
                </bugzilla>
                """.formatted(Console.SERVER.baseUrl())));
        assertThat(result.err()).contains("bugs.xml:9: Bugzilla did not export bug 2: NotPermitted");
        assertThat(console.sent("").getFirst())
                .contains(
                        "project:mesh-tools",
                        "title:A < B",
                        "body:Report",
                        "created:2024-03-07T18:00:00Z",
                        "platforms:[aarch64]",
                        "duplicate_of:[{project:core,ref:3}]",
                        "comments:[{ref:8,body:Secret,author:maint1,confidential:true}]");
        assertThat(console.sent("/confidential")).containsExactly("", "true");
        Console.SERVER.verify(0, getRequestedFor(urlEqualTo("/bugzilla.dtd")));
    }

    @Test
    void bugzillaJsonTakesItsDescriptionFromCommentZero() throws IOException {
        imported(file("comments.json", """
                {"bugs": {"7": {"comments": [{"id": 1, "count": 0, "text": "Report"}, {"id": 2, "count": 1, "text": "Reply"}]}}, "comments": {}}
                """), file("bugs.json", """
                {"bugs": [{"id": 7, "summary": "T", "product": "Core", "status": "CLOSED", "resolution": "WORKSFORME", "dupe_of": null}], "faults": []}
                """));
        assertThat(console.sent("").getFirst())
                .contains("body:Report", "comments:[{ref:2,body:Reply}]", "reason:cannot-reproduce");
    }

    @Test
    void bitbucketIsNamedAfterItsArchive() throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("mesher-issues.zip")))) {
            zip.putNextEntry(new ZipEntry("db-2.0.json"));
            zip.write("""
                    {"comments": [{"id": 11, "issue": 1, "content": "Issue #2 was marked as a duplicate of this issue.", "created_on": "2020-01-03T00:00:00+00:00"},
                                  {"id": 10, "issue": 2, "content": null, "created_on": "2020-01-03T00:00:00+00:00"}],
                     "issues": [{"id": 2, "title": "B", "status": "duplicate", "content": null, "reporter": null, "created_on": "2020-01-02T00:00:00.123456+00:00"},
                                {"id": 1, "title": "A", "status": "on hold", "content": "{{{\\nx\\n}}}", "reporter": {"display_name": "User One"}, "created_on": "2020-01-01T00:00:00+00:00"}],
                     "logs": [{"issue": 2, "field": "status", "changed_to": "duplicate", "created_on": "2020-01-03T00:00:00+00:00"}]}
                    """.getBytes(UTF_8));
        }
        imported(folder + "/mesher-issues.zip");
        assertThat(console.sent("/status"))
                .containsExactly("{state:duplicate,changed:2020-01-03T00:00:00Z}", "{state:open}");
        assertThat(console.sent("/duplicate_of")).containsExactly("[{project:mesher,ref:1}]", "");
        assertThat(console.sent("/author")).containsExactly("", "User One");
        assertThat(console.sent("/body").getLast()).isEqualTo("```\nx\n```");
    }
}
