package dev.precedent.reader.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            It fails.¶```¶it is what it is¶``` => PROSE OUTPUT
            It fails:¶[n1:4242] *** Process received signal ***¶and then it exits. => PROSE OUTPUT PROSE
            It fails {code}int x;{code} here => PROSE OUTPUT PROSE
            {{{¶it is what it is¶}}} => OUTPUT
            > Does it fail?¶It does. => QUOTE PROSE
            The manual says:¶¶It may hang.¶¶But it crashes. => PROSE QUOTE PROSE
            **Version**¶- [x] 2.1¶- [ ] 2.0 => HEADING ITEM UNTICKED
            • one¶• two => ITEM ITEM
            | a | b |¶|---|---| => ROW ROW
            It fails with the¶new driver.¶Version: 2 => PROSE PROSE
            It works.¶¶On Monday, 3 May, maint1 wrote:¶It fails on Arm. => PROSE
            <!-- Say what¶went wrong -->¶It fails. => PROSE
            """)
    void tellsBlocksApart(String body, String kinds) {
        assertThat(Layout.of(body.replace('¶', '\n')).blocks())
                .extracting(block -> block.kind().name())
                .containsExactly(kinds.split(" ", -1));
    }
}
