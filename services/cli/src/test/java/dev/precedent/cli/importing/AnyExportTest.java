package dev.precedent.cli.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.cli.formats.Formats;
import dev.precedent.cli.formats.Input;
import dev.precedent.cli.threads.BadRecord;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.Times;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a file holds, it is read or rejected in words. At these sizes, quadratic time would never finish. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AnyExportTest {
    private static final Path SAMPLES = Path.of("src/test/resources/exports");
    private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"(?!:)|\\d+|(?<=>)[^<]+");
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "-1",
            "0",
            "1e999",
            "99999999999999999999",
            "\"\"",
            "\"/\"",
            "\"https://\"",
            "\"-\"",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "\"2024-13-45T99:00:00Z\"",
            "\"%zz #\"",
            "\"\\u0000\\ud800\"",
            "&x;",
            "\n",
            "\"");
    private static final List<String> MARKUP = List.of(
            " ",
            "a",
            "1.",
            "[",
            "[a|",
            "[~",
            "{",
            "{{",
            "{{{",
            "{code",
            "{code}",
            "{color:",
            "*a ",
            "_",
            "-",
            "!a",
            "|",
            "#1 ",
            "`",
            "h1. ",
            "dup ",
            "http://a/",
            "\\n");

    static Stream<Path> samples() throws IOException {
        try (var files = Files.list(SAMPLES)) {
            return files.sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void anyDamageIsReadOrRejected(Path sample) throws IOException {
        var intact = Files.readString(sample);
        assertThat(read(sample, intact)).contains("thread").doesNotContain("rejected");
        var random = new Random(intact.length());
        var outcomes = new HashSet<String>();

        for (int round = 0; round < 400; round++) {
            var damaged = intact;
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                damaged = damage(damaged, random);
            }
            try {
                outcomes.addAll(read(sample, damaged));
            } catch (RuntimeException crash) {
                throw new AssertionError("Crashed on: " + damaged, crash);
            }
        }

        assertThat(outcomes).contains("thread");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aLongRunOfUnclosedMarkupIsRead(Path sample) throws IOException {
        var intact = Files.readString(sample);

        for (var markup : MARKUP) {
            var text = "x" + markup.repeat((256 << 10) / markup.length()) + "x";
            assertThat(read(sample, intact.replace("TEXT", text))).as(markup).contains("thread");
        }
    }

    private static String damage(String text, Random random) {
        var values = VALUE.matcher(text).results().toList();
        var odd = VALUES.get(random.nextInt(VALUES.size()));
        if (random.nextInt(4) > 0 && !values.isEmpty()) {
            var value = values.get(random.nextInt(values.size()));
            return text.substring(0, value.start()) + odd + text.substring(value.end());
        }
        int at = random.nextInt(text.length());
        return text.substring(0, at) + odd + text.substring(Math.min(text.length(), at + random.nextInt(40)));
    }

    private static List<String> read(Path sample, String text) {
        var outcomes = new ArrayList<String>();
        var bytes = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        try {
            Formats.read(
                    new Input(sample.toString(), "solver", true, bytes),
                    new Times(ZoneOffset.UTC, Times.Order.UNKNOWN),
                    new Noting(outcomes));
        } catch (IOException | UncheckedIOException | BadRecord unreadable) {
            outcomes.add("rejected");
        }
        return outcomes;
    }

    private record Noting(List<String> outcomes) implements Sink {
        @Override
        public void thread(String place, IssueThread thread) {
            outcomes.add("thread");
        }

        @Override
        public void part(String place, IssueThread part) {
            outcomes.add("part");
        }

        @Override
        public void skip(String kind) {
            outcomes.add("skipped");
        }

        @Override
        public void reject(String place, String reason) {
            assertThat(reason).isNotBlank();
            outcomes.add("rejected");
        }
    }
}
