package dev.precedent.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.matching;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathMatching;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerbsTest {
    private static final String HOSTILE = "\\u001b]0;owned\\u0007\\u001b[2J\\u009b31m\\u202e\\rred";
    private static final String ISSUE = """
            {"project": "ucx", "number": 12, "title": "=cmd() %s", "body": "%s", "author": "%s", "status": {"state": "open"},
             "workarounds": [{"text": "-x FOO=1 %s", "state": "works"}], "verdict": "likely-fails", "likely": true, "reasons": ["%s"]}""".replace("%s", HOSTILE);

    @TempDir
    Path home;

    Console console;

    @BeforeEach
    void answerWithOneIssue() {
        console = new Console(home);
        Console.SERVER.stubFor(
                get(urlPathMatching("/api/v1/projects/ucx/issues/12")).willReturn(okJson(ISSUE)));
        Console.SERVER.stubFor(
                get(urlPathEqualTo("/api/v1/search")).willReturn(okJson("{\"items\": [" + ISSUE + "]}")));
        Console.SERVER.stubFor(
                post(urlPathMatching("/api/v1/(match|check)")).willReturn(okJson("{\"items\": [" + ISSUE + "]}")));
        Console.SERVER.stubFor(post(urlPathMatching(".*/failures"))
                .willReturn(okJson("{\"outcome\": \"opened\", \"issue\": " + ISSUE + "}")));
    }

    private static List<JsonNode> posted() {
        return Console.SERVER.findAll(postRequestedFor(anyUrl())).stream()
                .map(request -> Console.parse(request.getBodyAsString()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "show ucx#12",
                "show ucx/12 --json",
                "search x",
                "search x --csv",
                "match x",
                "check ucx@1.16",
                "status ucx#12",
                "report -p ucx"
            })
    void storedTextCannotSteerTheTerminal(String command) {
        console.input = "a log";
        var result = console.run(command.split(" ", -1));
        assertThat(result.exit()).isZero();
        assertThat(result.out().replace("\r\n", "\n"))
                .contains("red")
                .doesNotContainPattern("[\\p{Cc}\\u202e&&[^\\n]]");
    }

    @Test
    void csvKeepsFormulasAsText() {
        assertThat(console.run("search", "x", "--csv").out()).contains("\"'=cmd()", "\"'-x FOO=1");
    }

    @Test
    void aTableFitsTheTerminal() {
        console.environment.putAll(Map.of("PRECEDENT_TERMINAL", "1", "COLUMNS", "50", "NO_COLOR", "1"));
        assertThat(console.run("search", "x").out().lines())
                .hasSize(2)
                .allMatch(line -> line.length() <= 50)
                .anyMatch(line -> line.contains("…"));
    }

    @Test
    void aMinusInAQueryIsNoOption() {
        console.run("search", "abort", "-hang", "-is:closed", "--limit", "3");
        Console.SERVER.verify(getRequestedFor(anyUrl())
                .withQueryParam("q", matching("abort +-hang +-is:closed"))
                .withQueryParam("limit", equalTo("3")));
    }

    @Test
    void checkTellsComponentsFromPlatformsAndCanFailAJob() {
        assertThat(console.run("check", "ucx@1.16.0", "openmpi/5.0.3", "@scope/pkg@2", "aarch64", "--fail-if-affected")
                        .exit())
                .isEqualTo(6);
        assertThat(Json.names(posted().getFirst().path("components"), "name"))
                .containsExactly("ucx", "openmpi", "@scope/pkg");
        assertThat(Json.names(posted().getFirst().path("platforms"))).containsExactly("aarch64");
    }

    @Test
    void eachFailedTestIsReportedAndNoOtherIs() {
        console.input = """
                <?xml version="1.0"?>
                <testsuites><testsuite name="s">
                  <testcase classname="MeshTest" name="passes"><system-out>ERROR in the log</system-out></testcase>
                  <testcase classname="MeshTest" name="flakes"><flakyFailure message="once"/></testcase>
                  <testcase classname="MeshTest" name="fails"><failure message="no cells" type="AssertionError"/></testcase>
                  <testcase classname="MeshTest" name="dies"><error message="boom"><![CDATA[Oops: boom\n\tat Mesh.cut(Mesh.java:3)]]></error><system-err>rank 3</system-err></testcase>
                </testsuite></testsuites>
                """;
        assertThat(console.run("report", "-p", "ucx").exit()).isZero();
        assertThat(posted())
                .extracting(request -> request.path("log").asText())
                .containsExactlyInAnyOrder(
                        "Failed test: MeshTest.fails\n\nAssertionError: no cells",
                        "Failed test: MeshTest.dies\n\nrank 3\n\nOops: boom\n\tat Mesh.cut(Mesh.java:3)");

        console.input = "<testsuite><testcase name=\"passes\"/></testsuite>";
        assertThat(console.run("report", "-p", "ucx").out()).startsWith("No test failed");
        assertThat(posted()).isEmpty();
    }

    @Test
    void aHugeLogKeepsItsStartItsFailureAndItsEnd() {
        String filler = "step finished in 0.1 s, as usual\n".repeat(100_000);
        console.input = "gcc 13.2\n" + filler + "solver: Assertion `n > 0' failed.\n" + filler + "exit 1\n";
        console.run("report", "-p", "ucx");
        String log = posted().getFirst().path("log").asText();
        assertThat(log.length()).isLessThan(4 << 20);
        assertThat(log.lines().filter(line -> !line.startsWith("step") && !line.startsWith("[")))
                .containsExactly("gcc 13.2", "solver: Assertion `n > 0' failed.", "exit 1");
    }

    @ParameterizedTest
    @CsvSource({
        "400, 1, says why",
        "401, 4, PRECEDENT_TOKEN",
        "403, 4, administrator",
        "404, 5, project list",
        "500, 3, says why"
    })
    void eachRefusalHasItsExitCodeAndItsAdvice(int status, int exit, String advice) {
        Console.SERVER.stubFor(get(anyUrl()).willReturn(jsonResponse("{\"detail\": \"The server says why\"}", status)));
        var result = console.run("show", "ucx#12");
        assertThat(result.exit()).isEqualTo(exit);
        assertThat(result.err()).contains(advice).doesNotContain("\tat ");
    }

    @Test
    void aMistypedVerbGetsASuggestion() {
        var result = console.run("serch", "x");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("precedent search");
    }

    @Test
    void aLocalServersTokenIsFoundByItsPort() throws IOException {
        console.environment.remove("PRECEDENT_TOKEN");
        Files.writeString(
                Files.createDirectories(home.resolve(".local/share/precedent")).resolve("admin-token"),
                "of-the-folder\n");
        console.run("status");
        Console.SERVER.verify(getRequestedFor(anyUrl()).withHeader("Authorization", equalTo("Bearer of-the-folder")));
        Files.writeString(
                Files.createDirectories(home.resolve(".local/state/precedent"))
                        .resolve("port-" + Console.SERVER.port() + ".token"),
                "of-the-port\n");
        console.run("status");
        Console.SERVER.verify(getRequestedFor(anyUrl()).withHeader("Authorization", equalTo("Bearer of-the-port")));
    }

    @Test
    void aLocalTokenNeverGoesToAnotherMachine() throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve(".local/share/precedent")).resolve("admin-token"), "local");
        console.environment.remove("PRECEDENT_TOKEN");
        console.environment.putAll(
                Map.of("PRECEDENT_URL", "http://precedent.test", "http_proxy", Console.SERVER.baseUrl()));
        assertThat(console.run("status").exit()).isZero();
        Console.SERVER.verify(1, getRequestedFor(anyUrl()).withoutHeader("Authorization"));
    }
}
