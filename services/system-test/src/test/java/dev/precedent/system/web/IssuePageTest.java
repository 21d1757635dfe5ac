package dev.precedent.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class IssuePageTest {
    private final Browser browser = Browser.fresh();
    private final Example example = Example.filed();

    @Test
    void answersFirstAndTakesAUsersVerdict() {
        browser.signIn(example.token("user1", "reporter")).open(example.issue());
        assertThat(browser.text("#answer")).isEqualTo("Open ucx fails in 1.16.0; works in 1.15.0");
        assertThat(browser.text(".line li")).isEqualTo("1.15.0 last good 1.16.0 first bad");
        assertThat(browser.text(".grid tbody tr:first-child")).startsWith("Fails 1.16.0 aarch64");
        assertThat(browser.text("#signatures")).contains("expected_cells");
        assertThat(browser.count("#decide, .post .end")).isZero();

        browser.sees("#workarounds", "Untested").click("#workarounds", "Copy").sees(".copy", "Copied");
        browser.type("#comment", Keys.chord(Keys.CONTROL, "v"));
        browser.click("#workarounds", "Worked for me").sees("#workarounds", "Worked for user1");
        assertThat(browser.script("return document.getElementById('comment').value"))
                .isEqualTo(Example.WORKAROUND);
        browser.click("#workarounds", "Did not").sees("#workarounds", "Does not help");

        browser.click("#evidence", "Report your configuration")
                .paste("#evidence [name=stack]", "no idea")
                .click("#evidence", "It works here");
        browser.sees("#evidence .problem", "Stack names no version");
        browser.paste("#evidence [name=stack]", "UCX/1.18.0 OpenMPI/5.0.3").click("#evidence", "It works here");
        browser.sees("#answer", "works in 1.15.0, 1.18.0");
    }

    @Test
    void showsTheWordsBehindAFactAndTakesACorrection() {
        browser.signIn(example.token("maint1", "maintainer")).open(example.issue());
        browser.type(".line li:first-child a", Keys.ENTER.toString()).sees("#sheet mark", "1.15.0");
        browser.press(Keys.ESCAPE).seesNo("#sheet[open]").press(Keys.ENTER).sees("#sheet[open]", "The same job works");
        browser.click("#sheet", "Correct this")
                .paste("#sheet [name=stack]", "ucx 1.14.1")
                .click("#sheet", "Save as working");
        browser.sees("#answer", "fails in 1.16.0; works in 1.14.1").seesNo("#sheet[open]");

        browser.click(".heading", "History").sees(".history", "Fact corrected").click(".history", "Comment 1");
        browser.sees("#as-of", "as it stood");
        assertThat(browser.text("#evidence")).doesNotContain("1.14.1");
        assertThat(browser.count("main form")).isZero();
        browser.click("#as-of", "All events").click(".history", "Opened").sees(".heading", "0 comments");
        assertThat(browser.count(".post")).isEqualTo(1);
    }

    @Test
    void commentsEditsAndDecides() {
        browser.signIn(example.token("maint1", "maintainer")).open(example.issue());
        browser.type("#comment", "One **line**\nand another")
                .click("#reply", "Comment")
                .sees("#post-2 strong", "line");
        assertThat(example.admin()
                        .get(example.issue() + "/comments/2")
                        .ok()
                        .path("body")
                        .asText())
                .isEqualTo("One **line**\nand another");

        browser.click("#post-2", "Edit")
                .paste("textarea.code", "The passphrase was opensesame")
                .click("main", "Save")
                .sees("#post-2", "edited");
        browser.click("#decide", "Erase a secret")
                .type("#decide [name=text]", "opensesame")
                .click("#decide", "Erase for good")
                .confirm();
        browser.sees("#post-2", "The passphrase was █");
        browser.click("#post-2", "Edit")
                .click("main", "Delete this comment")
                .confirm()
                .sees(".heading", "1 comment")
                .seesNo("#post-2");

        browser.click("#decide", "Set the status")
                .click("#decide", "Not pursued")
                .click("#decide", "Unsupported config");
        browser.type("[name=reopenWhen]", "It shows on x86_64" + Keys.ENTER);
        browser.sees("#answer", "Not pursued: unsupported config")
                .sees("#answer", "What would reopen it: It shows on x86_64");
    }

    @Test
    void keepsAnEditThatCameTooLate() {
        browser.signIn(example.token("maint1", "maintainer"))
                .open(example.issue())
                .click("#post-0", "Edit");
        browser.paste("[name=title]", "My title");
        example.admin()
                .send("PATCH", example.issue(), Map.of("title", "Their title"))
                .ok();
        browser.click("main", "Save").sees(".problem", "The issue has changed");
        assertThat(browser.script("return document.querySelector('[name=title]').value"))
                .isEqualTo("My title");
        assertThat(example.admin().get(example.issue()).ok().path("title").asText())
                .isEqualTo("Their title");
    }

    @Test
    void usersTextStaysText() {
        var markup = "<b id=\"theirs\">{visit.name}</b>";
        var issue = example.admin()
                .newIssue(
                        example.project(),
                        markup,
                        markup
                                + "\n\n<script>document.title = 'ran'</script>\n\n![plot](/q/health/live) and [a link](javascript:void(0))");
        example.admin()
                .post(issue + "/workarounds", Map.of("text", "\">" + markup))
                .ok();
        browser.signIn(example.token(markup, "maintainer"));
        for (var page : List.of("/search?q=theirs", issue + "/history", issue + "/posts/0/edit", issue)) {
            assertThat(browser.open(page).count("#theirs, main script, main img, a[href^=javascript]"))
                    .as(page)
                    .isZero();
        }
        assertThat(browser.text("h1")).isEqualTo(markup);
        assertThat(browser.text(".prose")).contains(markup, "<script>", "Image: plot");
    }

    @Test
    void aLongThreadOpensWithItsEndsAndALongLogFolded() {
        var comments = IntStream.rangeClosed(1, 120)
                .mapToObj(i -> Map.of("ref", "c" + i, "body", "Remark number " + i))
                .toList();
        var log = "```\n" + "[rank 7] step done, residual 0.0012\n".repeat(20_000) + "the very last line\n```";
        example.admin()
                .importThreads(List.of(Map.of(
                        "project",
                        example.project(),
                        "ref",
                        "long",
                        "title",
                        "Long",
                        "body",
                        log,
                        "comments",
                        comments)));
        var issue = "/projects/" + example.project() + "/issues/2";

        browser.signIn(example.token("user1", "reader")).open(issue);
        assertThat(browser.count(".post")).isEqualTo(11);
        assertThat(browser.text("#post-0"))
                .contains("more lines", "characters are left out", "the very last line")
                .hasSizeLessThan(2_000);
        browser.click("#thread", "Show 50 of 110 more comments")
                .sees("#post-55", "Remark number 55")
                .sees("#thread", "Show 50 of 60");
        browser.open(issue + "?post=80").sees("#post-80", "Remark number 80");
        browser.click("#post-0", "Open the whole text").seesNo(".post").sees("pre", "the very last line");
    }

    @Test
    void fitsAPhone() {
        browser.signIn(example.token("maint1", "maintainer")).width(360);
        for (var page : List.of("/", "/search", "/new", example.issue(), example.issue() + "/history")) {
            browser.open(page);
            assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
                    .as(page)
                    .isEqualTo(true);
        }
    }
}
