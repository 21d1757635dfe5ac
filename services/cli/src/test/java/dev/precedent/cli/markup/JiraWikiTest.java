package dev.precedent.cli.markup;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JiraWikiTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '\'', textBlock = """
            Run {code:java|title=A}h1. *x* {{y}}{code} now => Run ¶```java¶h1. *x* {{y}}¶```¶now
            {noformat}¶``` inside¶{noformat} => ````¶``` inside¶````
            {code}never closed => ```¶never closed¶```
            h2. Steps¶# one¶#* two => ## Steps¶1. one¶   - two
            Set {{FOO=1}}, see [this|https://a.test/x], [~maint1] => Set `FOO=1`, see [this](https://a.test/x), @maint1
            *Note*: rm *.o and a * b [ERROR] => **Note**: rm *.o and a * b [ERROR]
            {quote}It fails{quote}Not here => > It fails¶¶Not here
            x¶||gcc||result||¶|13|fails| => x¶¶|gcc|result|¶| --- | --- |¶|13|fails|
            {html}<p>a &lt; b</p><pre>  at x</pre>{html} => a < b¶¶```¶  at x¶```
            """)
    void converts(String wiki, String markdown) {
        assertThat(JiraWiki.toMarkdown(wiki.replace("¶", "\r\n"))).isEqualTo(markdown.replace('¶', '\n'));
    }
}
