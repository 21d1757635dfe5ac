package dev.precedent.server.web.prose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProseTest {
    @Test
    void aBareLogIsShownAsOutput() {
        var html = html(
                "It aborts at once:\n\n#0  0x00007f12 in __assert_fail () from /lib64/libc.so.6\n#1  0x00407a53 in *main* () at a.c:37\n\nDoes anybody know why?");
        assertThat(html)
                .contains(
                        "<p>It aborts at once:</p>",
                        "<pre><code>#0  0x00007f12 in __assert_fail",
                        "*main* () at a.c:37</code>",
                        "<p>Does anybody");
    }

    @Test
    void aFencedLogStaysOneBlockWithoutItsColours() {
        assertThat(html("```\r\n\u001b[31m[n1:12] error\u001b[0m\r\n~~~\r\n```"))
                .isEqualTo("<div class=\"log\"><pre><code>[n1:12] error\n~~~</code></pre></div>");
    }

    @Test
    void markupIsShownButATemplatesScaffoldingIsNot() {
        assertThat(html("<!-- Describe the bug -->\n\nWe use a <b>bold</b> List<String> in this part of the code."))
                .contains("&lt;b&gt;bold&lt;/b&gt; List&lt;String&gt;")
                .doesNotContain("Describe");
    }

    @Test
    void theEndOfAHugeLogIsStillALog() {
        var prose = Prose.of(
                "```\n" + "this is a *line* of the log\n".repeat(10_000) + "```\nPlease have a **look** at it.");
        assertThat(prose.omitted()).isGreaterThan(250_000);
        assertThat(prose.end().getValue())
                .contains("*line*", "<strong>look</strong>")
                .doesNotContain("<em>");
    }

    @Test
    void deepOrWideMarkupStaysSmall() {
        for (var text : List.of(
                ">".repeat(30_000),
                "*a ".repeat(6_000) + "a* ".repeat(6_000),
                "|a".repeat(4_000) + "|\n" + "|-".repeat(4_000) + "|\n" + "|b|\n".repeat(4_000))) {
            assertThat(html(text)).isNotEmpty().hasSizeLessThan(400_000);
        }
    }

    private static String html(String body) {
        return Prose.of(body).beginning().getValue();
    }
}
