package dev.precedent.reader;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.Post;
import dev.precedent.reader.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever people post, the reader finishes and points at text that is there. At these sizes, quadratic time would not. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AnyThreadTest {
    private static final ThreadReader READER = new ThreadReader(Catalog.bundled());
    private static final List<String> PIECES = List.of(
            " ",
            "\n",
            "\r",
            "a",
            "1.",
            "a/",
            "a::",
            "A_B=1 ",
            "`",
            "```\n",
            "> ",
            "- ",
            "[",
            "[a](",
            "<a ",
            "*a ",
            "|a\n|-\n",
            "(",
            "\"",
            "\0",
            "\033[",
            "\uD83D",
            "#1 ",
            "not ",
            "Why? ",
            "ucx 1.16, ",
            "It fails with ucx 1.16. ",
            "#0 0x1 in f ()\n",
            "\tat a.B.c(B.java:1)\n",
            "error: ");

    static List<String> pieces() {
        return PIECES;
    }

    @Test
    void realPostsCutAndSplicedAtRandomGiveFindingsWithinTheirText() throws IOException {
        var bodies = new ArrayList<String>();
        for (var line : Files.readAllLines(Path.of("src/test/resources/cases/threads-0.jsonl"))) {
            bodies.addAll(new ObjectMapper().readTree(line).findValuesAsText("body"));
        }
        var random = new Random(8);
        int found = 0;

        for (int round = 0; round < 250; round++) {
            var thread = thread(
                    spliced(bodies, random, 1),
                    IntStream.rangeClosed(0, random.nextInt(4))
                            .mapToObj(post -> spliced(bodies, random, 6))
                            .toList());
            var findings = checked(thread);
            assertThat(READER.read(thread)).isEqualTo(findings);
            found += findings.size();
        }

        assertThat(found).isGreaterThan(100);
    }

    @ParameterizedTest(name = "piece {index}")
    @MethodSource("pieces")
    void aLongRunOfOnePieceDoesNotHideTheReportBeforeIt(String piece) {
        var body = "It hangs with GCC 14.1.0.\n\n" + piece.repeat((256 << 10) / piece.length()) + "x";

        assertThat(checked(thread("Hang", List.of(body))).toString()).contains("14.1.0");
        assertThat(READER.readStack(body).toString()).contains("14.1.0");
    }

    private static List<Finding> checked(Discussion thread) {
        var findings = READER.read(thread);
        for (var finding : findings) {
            var span = finding.span();
            var text = span.inTitle()
                    ? thread.title()
                    : thread.posts().get(span.post()).body();
            assertThat(List.of(0, span.start(), span.end(), text.length()))
                    .as("%s in %s", finding, text)
                    .isSorted();
        }
        return findings;
    }

    private static String spliced(List<String> bodies, Random random, int mostParts) {
        var text = new StringBuilder();
        for (int parts = 1 + random.nextInt(mostParts); parts > 0; parts--) {
            var body = bodies.get(random.nextInt(bodies.size()));
            int from = random.nextInt(body.length());
            text.append(body, from, Math.min(body.length(), from + random.nextInt(400)))
                    .append(PIECES.get(random.nextInt(PIECES.size())));
        }
        return text.toString();
    }

    private static Discussion thread(String title, List<String> bodies) {
        return new Discussion(
                "ucx",
                title,
                IntStream.range(0, bodies.size())
                        .mapToObj(n -> Post.unsaved(n, new Author("user" + n % 2, n % 2 == 1), bodies.get(n)))
                        .toList());
    }
}
