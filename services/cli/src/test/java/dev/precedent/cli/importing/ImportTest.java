package dev.precedent.cli.importing;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.matching;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import dev.precedent.cli.Console;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class ImportTest extends ImportFixture {
    @Test
    void namesEachBadLineAndImportsTheRest() throws IOException {
        String file = file(
                "t.jsonl",
                thread("a", 1) + "{\"project\": oops}\n\n{\"project\": \"a\", \"title\": \"x\"}\n" + thread("a", 2));
        var result = console.run("import", file);
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("t.jsonl:2: not valid JSON", "t.jsonl:4: \"ref\" is missing");
        assertThat(console.sent("/ref")).containsExactly("1", "2");
    }

    @Test
    void tiesTheServersRejectionToItsLineInTheFile() throws IOException {
        Console.SERVER.stubFor(post("/api/v1/imports")
                .willReturn(okJson("{\"created\": 1, \"rejected\": [{\"line\": 2, \"reason\": \"no such state\"}]}")));
        var result = console.run("import", "--json", file("t.jsonl", "\n\n" + thread("a", 1) + thread("a", 7)));
        assertThat(result.json().at("/rejected/0/place").asText()).endsWith("t.jsonl:4 (issue 7)");
        assertThat(result.exit()).isEqualTo(1);
    }

    @Test
    void asksABusyServerAgainWithTheSameKey() throws IOException {
        Console.SERVER.stubFor(post("/api/v1/imports")
                .inScenario("busy")
                .whenScenarioStateIs(Scenario.STARTED)
                .willSetStateTo("free")
                .willReturn(aResponse().withStatus(503).withHeader("Retry-After", "7")));
        assertThat(console.run("import", file("t.jsonl", thread("a", 1))).exit())
                .isZero();
        assertThat(console.pauses).containsExactly(Duration.ofSeconds(7));
        var tries = Console.SERVER.findAll(postRequestedFor(anyUrl()));
        assertThat(tries).hasSize(2);
        assertThat(tries.get(0).getHeader("Idempotency-Key"))
                .isNotBlank()
                .isEqualTo(tries.get(1).getHeader("Idempotency-Key"));
    }

    @Test
    void splitsABatchThatAProxyFindsTooLarge() throws IOException {
        Console.SERVER.stubFor(post("/api/v1/imports")
                .withRequestBody(matching("(?s).+\\n.+\\n"))
                .willReturn(aResponse().withStatus(413)));
        imported(file("t.jsonl", thread("a", 1) + thread("a", 2) + thread("a", 3)));
        assertThat(console.sent("/ref")).containsExactly("1", "2", "3");
    }

    @Test
    void aDryRunSaysSoToTheServerAndTheUser() throws IOException {
        assertThat(imported("--dry-run", file("t.jsonl", thread("a", 1))).out()).startsWith("Dry run");
        Console.SERVER.verify(1, postRequestedFor(urlEqualTo("/api/v1/imports?dryRun=true")));
    }

    @Test
    void twoSourcesNeverOverwriteEachOtherInOneProject() throws IOException {
        var result = console.run("import", "--project", "all", file("t.jsonl", thread("a", 1) + thread("b", 1)));
        assertThat(result.err()).contains("t.jsonl:2: another source's issue 1");
        assertThat(console.sent("/project")).containsExactly("all");
    }

    @Test
    void overlappingExportsGiveTheNewerTextAndAllComments() throws IOException {
        imported(file("t.jsonl", """
                {"project":"a","ref":"1","title":"New","updated":"2024-02-01T00:00:00Z","comments":[{"ref":"2","body":"b"}]}
                {"project":"a","ref":"1","title":"Old","updated":"2024-01-01T00:00:00Z","comments":[{"ref":"1","body":"a"}]}
                """));
        assertThat(console.sent("/title")).containsExactly("New");
        assertThat(console.sent("/comments")).containsExactly("[{ref:1,body:a},{ref:2,body:b}]");
    }

    @Test
    void looksIntoFoldersArchivesAndStandardInput() throws IOException {
        file("all/README.md", "# Our export");
        file("all/labels.json", "[{\"name\": \"bug\"}]");
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("all/export.zip")))) {
            zip.putNextEntry(new ZipEntry("attachments/log.jsonl"));
            zip.write(thread("a", 9).getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("inner/t.jsonl.gz"));
            var packed = new GZIPOutputStream(zip);
            packed.write(thread("a", 1).getBytes(UTF_8));
            packed.finish();
        }
        console.input = thread("a", 2);
        assertThat(imported("-", folder.resolve("all").toString()).out()).contains("2 other files");
        assertThat(console.sent("/ref")).containsExactly("2", "1");
    }

    @Test
    void saysWhatIsWrongWithAFile() throws IOException {
        Files.write(folder.resolve("old.txt"), "Café\n\n[ann]\n\nx".getBytes(StandardCharsets.ISO_8859_1));
        var result = console.run(
                "import",
                folder + "/old.txt",
                folder + "/gone.json",
                file("empty.json", ""),
                file("error.json", "{\"message\": \"Bad credentials\"}"),
                file("cut.json", "[" + thread("a", 1) + ", {\"ref"));
        assertThat(result.err())
                .contains(
                        "old.txt: the text is not UTF-8",
                        "gone.json: no such file",
                        "empty.json: the file is empty",
                        "Bad credentials",
                        "cut.json:2: not valid JSON")
                .doesNotContain("Exception");
        assertThat(console.sent("/ref")).containsExactly("1");
    }

    @Test
    void aBracketedLineInALogIsNoAuthor() throws IOException {
        String text = """
                [mpi] Start-up hangs

                [user1]

                $ run
                [waiting]

                [hangs]

                [section]
                key = 1

                ```

                [fenced]

                ```

                [Maint One]

                Seen here too.
                """;
        imported("-p", "solver", file("thread.txt", text));
        JsonNode first = console.sent().getFirst();
        assertThat(first.path("title").asText()).isEqualTo("[mpi] Start-up hangs");
        assertThat(first.path("body").asText()).contains("[waiting]", "[hangs]", "[section]", "[fenced]");
        assertThat(console.sent("/comments")).containsExactly("[{author:Maint One,body:Seen here too.}]");

        imported("-p", "solver", file("copy.txt", "\uFEFF" + text.replace("\n", "\r\n")));
        assertThat(console.sent()).containsExactly(first);
        imported("-p", "solver", file("thread.txt", text + "\n[user2]\n\nMe too.\n"));
        assertThat(console.sent("/ref")).containsExactly(first.path("ref").asText());
    }
}
