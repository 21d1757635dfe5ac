package dev.precedent.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.cli.client.Json;
import dev.precedent.cli.terminal.Shell;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadVerbTest {
    private final Map<String, String> environment = new HashMap<>();
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int read(String piped, String... arguments) {
        var in = new ByteArrayInputStream(piped.getBytes(UTF_8));
        return ReadVerb.run(
                new Shell(environment, in, new PrintWriter(out), new PrintWriter(err), time -> {}), arguments);
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void quotesTheLineOfEachPartOfAConfiguration() throws IOException {
        assertThat(read("", file("post.md", "It hangs with UCX 1.16.0.\n\nSome words.\n\nThe nodes are A100.\n")))
                .isZero();
        assertThat(out.toString())
                .contains(
                        "fails         ucx@1.16.0, a100 (hang)",
                        "line 1: It hangs with UCX 1.16.0.",
                        "line 5: The nodes are A100.")
                .doesNotContain("Some words");
    }

    @Test
    void followsAWorkaroundThroughAThreadAsText() {
        read(
                "Crash\n\n[user1]\n\n2.1.0 crashes.\n\n[user2]\n\nTry ACME_POOL=0.\n\n[user1]\n\nThat did it.\n",
                "--project",
                "acme");
        assertThat(out.toString())
                .contains("acme@2.1.0", "post 2 by user1, line 1: That did it.", "workaround    ACME_POOL=0: works");
    }

    @Test
    void printsJsonWithSpansForTheThreadFormat() throws IOException {
        var thread = """
                {"project": "acme", "ref": "1", "title": "Crash", "body": "Hello.\\n2.1.0 crashes."}
                """;
        assertThat(read("", "--json", file("threads.jsonl", thread))).isZero();
        var fact = Json.parse(out.toString()).path("facts").path(0);
        assertThat(fact.path("line").asInt()).isEqualTo(2);
        assertThat(fact.path("words").asText()).isEqualTo("2.1.0 crashes.");
        assertThat(fact.at("/span/start").asInt()).isEqualTo(7);
        assertThat(fact.at("/claim/configuration/components/0/name").asText()).isEqualTo("acme");
    }

    @Test
    void namesAMalformedLineAndReadsTheOthers() throws IOException {
        var threads = """
                {"project": "acme", "ref": "1", "title": "2.1.0 crashes"}
                {"project": "acme",
                """;
        assertThat(read("", file("threads.jsonl", threads))).isEqualTo(1);
        assertThat(out.toString()).contains("acme@2.1.0");
        assertThat(err.toString()).contains("threads.jsonl:2");
    }

    @Test
    void sendsNoEscapeCodesToTheTerminal() {
        read("It crashes \033]0;owned\007 with \033[31mgcc 13.2.0\033[0m.");
        assertThat(out.toString()).contains("gcc@13.2.0").doesNotContain("\033", "\007");
    }

    @Test
    void readsWithTheSitesCatalog() throws IOException {
        file("platforms.txt", "[machine]\nkestrel\n");
        environment.put("PRECEDENT_CATALOG", folder.toString());
        read("It crashes on Kestrel.");
        assertThat(out.toString()).contains("fails         kestrel");
    }

    @Test
    void namesAFileThatIsMissing() {
        assertThat(read("", folder.resolve("absent.log").toString())).isEqualTo(2);
        assertThat(err.toString()).contains("absent.log");
    }
}
