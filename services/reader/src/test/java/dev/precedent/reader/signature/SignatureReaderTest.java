package dev.precedent.reader.signature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.Post;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignatureReaderTest {
    private final SignatureReader reader = new SignatureReader();

    static Stream<Arguments> formats() throws IOException {
        try (var in = SignatureReaderTest.class.getResourceAsStream("/signatures/formats.txt")) {
            return Pattern.compile("\n=== ")
                    .splitAsStream(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .skip(1)
                    .map(example -> example.split("\n", 4))
                    .map(parts -> argumentSet(parts[0], parts[1], parts[3]));
        }
    }

    @ParameterizedTest
    @MethodSource("formats")
    void readsEachFormat(String expected, String log) {
        var signature = first(log);

        assertThat(String.join(
                        " | ",
                        signature.kind().id(),
                        signature.distinctive() ? "distinctive" : "common",
                        signature.message(),
                        String.join(" ", signature.codes()),
                        String.join(" ", signature.frames())))
                .startsWith(expected);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void coloursFencesAndCiPrefixesChangeNothing(String expected, String log) {
        String decorated = log.lines()
                .map(line -> "[2026-03-01T10:00:01.123Z] \u001b[1;31m" + line + "\u001b[0m")
                .collect(Collectors.joining("\r\n", "Here is the log:\r\n```text\r\n", "\r\n```"));

        assertThat(first(decorated).fingerprint())
                .as(expected)
                .isEqualTo(first(log).fingerprint());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            true  | [a1:10] Read -1, expected 4096, errno = 1 | [1,7]<stderr>:[zeta:99812] Read -1, expected 12, errno = 1
            false | [a1:10] Read -1, expected 4096, errno = 1 | [a1:10] Read -1, expected 4096, errno = 14
            true  | x: /a/b/halo.c:8: f: Assertion `n < max_cells' failed. | 12: y: ../halo.c:91: f: Assertion `n < max_cells' failed.
            false | x: halo.c:8: f: Assertion `rank_count == 2' failed. | x: halo.c:8: f: Assertion `rank_count == 4' failed.
            false | x: halo.c:8: f: Assertion `n < max_cells' failed. | x: mesh.c:8: f: Assertion `n < max_cells' failed.
            true  | error: lease 0x7f3a10 lost on host alpha at 10.0.0.1:80 | error: lease 0x55e2b0 lost on host beta at 10.9.3.77:8080
            true  | OSError: cannot lock /tmp/tmpk3j2/run.lock | OSError: cannot lock /scratch/user2/job7/run.lock
            true  | error: shard 3f2a9c1be07d rejected by gpu-n017 | error: shard 77e0aa41c9b2 rejected by gpu-n4
            false | --- FAIL: TestShard1 (0.1s) | --- FAIL: TestShard2 (0.1s)
            """)
    void fingerprintsIgnoreWhatVariesAndKeepWhatTellsFaultsApart(boolean same, String one, String other) {
        assertThat(first(one).fingerprint().equals(first(other).fingerprint())).isEqualTo(same);
    }

    @Test
    void aFingerprintChangesOnlyWithItsVersion() {
        assertThat(first("x: halo.c:8: f: Assertion `n < max_cells' failed.").fingerprint())
                .isEqualTo("v1:c93aa8b6b417a317c15c9b53");
    }

    @Test
    void joinsLinesThatATerminalCut() {
        String log = """
                java.lang.IllegalStateException: the segment directory was closed while a merge was still reading from it
                    at org.example.storage.segments.merging.ConcurrentSegmentMerger.openReaders(ConcurrentSegmentMerger.java:311)
                """;

        assertThat(first(log.replaceAll("(.{80})", "$1\n"))).isEqualTo(first(log));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "It no longer hangs with 4.1.6.",
                "Does it crash in MPI_Finalize for you too?",
                "We should improve error handling and the failure messages.",
                "I got an error, and the crash in production worries me.",
                "    throw new IllegalStateException(\"error: closed\");",
                "} catch (IOException e) {",
                "See #12 (and #13) for the change at 10:30.",
                "def on_signal(signal): pass",
                "Tests run: 12, Failures: 0, Errors: 0"
            })
    void findsNothingInTalkAndSourceCode(String text) {
        assertThat(read(text)).isEmpty();
    }

    @Test
    void spansPointIntoTheRawText() {
        String line = "\u001b[31m--- FAIL: TestLeaseExpiry (0.31s)\u001b[0m";
        String body = "Gr\u00fc\u00dfe \ud83d\ude00\r\n" + line + "\r\nThanks";
        var span = read(body).getFirst().span();

        assertThat(body.substring(span.start(), span.end())).isEqualTo(line);
        assertThat(reader.readTitle("NPE in Cache.evict").getFirst().span().inTitle())
                .isTrue();
    }

    @Test
    void aLogOfManyErrorsGivesAHandfulWithTheFatalOneFirst() {
        String noise = IntStream.range(0, 500)
                .mapToObj(n -> "error: plugin " + Integer.toString(n, 26).replaceAll("\\d", "z") + " is missing\n")
                .collect(Collectors.joining());
        String log = noise + "panic: ledger checkpoint is ahead of journal\n" + noise;

        assertThat(read(log)).hasSize(5);
        assertThat(first(log).kind()).isEqualTo(Signature.Kind.PANIC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "a.", "error: ", "[a] ", "#1 0x1 in f<", " at a.b(", "Assertion `", "\n", "\ud83d"})
    void survivesHostileLines(String piece) {
        assertThat(read("error: " + piece.repeat(50_000))).hasSizeLessThan(6);
    }

    private List<Finding> read(String body) {
        return reader.read(Post.unsaved(0, new Author("user1", false), body));
    }

    private Signature first(String body) {
        return (Signature) read(body).getFirst().claim();
    }
}
