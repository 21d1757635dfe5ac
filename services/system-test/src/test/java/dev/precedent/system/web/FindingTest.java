package dev.precedent.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Patience;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class FindingTest {
    private final Browser browser = Browser.fresh();
    private final Example example = Example.filed();

    @Test
    void oneBoxTakesALogAStackAndAQuery() {
        var workaround = example.admin()
                .get(example.issue())
                .ok()
                .at("/workarounds/0/id")
                .asText();
        example.admin()
                .post(example.issue() + "/workarounds/" + workaround + "/trials", Map.of("outcome", "works"))
                .ok();
        example.admin().awaitSearchable();
        browser.signIn(example.token("user1", "reader"));

        browser.paste("#text", "Starting 64 ranks\n" + example.error()).click(".box", "Find it");
        browser.sees("main section li", "Mesh refinement aborts")
                .sees(".remedies", "Workaround " + Example.WORKAROUND)
                .sees(".reasons", "Alike");

        browser.paste("#text", "Currently Loaded Modules:\n  1) GCC/13.3.0   2) UCX/1.16.0")
                .click(".box", "Find it");
        browser.sees("#verdicts .chips", "ucx 1.16.0")
                .sees("#verdicts .hits .fails", "its this stack")
                .sees("#verdicts", example.project() + "#1");

        browser.paste("#text", "").type("#text", "refinement" + Keys.ENTER).sees(".hits mark", "refinement");
        assertThat(browser.address()).isEqualTo("/search?q=refinement");
    }

    @Test
    void facetsNarrowASearchAndItsAddress() {
        example.admin().newIssue(example.project(), "A typo in the manual", "");
        browser.signIn(example.token("user1", "reader"))
                .click("#projects", example.project())
                .sees(".tally", "2 issues");
        browser.click(".facets", "aarch64").sees(".tally", "1 issue");
        assertThat(browser.address()).isEqualTo("/search?q=project%3A" + example.project() + "+platform%3Aaarch64");
        browser.click(".facets", "aarch64").sees(".tally", "2 issues");

        browser.press("/")
                .press(Keys.chord(Keys.CONTROL, "a"))
                .press("status:nonsense" + Keys.ENTER)
                .sees(".problem", "needs-info");
    }

    @Test
    void filingShowsWhatIsKnownWhileOneTypes() {
        browser.open("/new?project=" + example.project())
                .type("[name=token]", example.token("user1", "reporter") + Keys.ENTER);
        browser.type("[name=title]", "Refining the mesh aborts");
        browser.paste("[name=body]", "It fails with UCX 1.17.0:\n```\n" + example.error() + "\n```");
        browser.sees("#preview .hits", "Mesh refinement aborts")
                .sees("#facts", "ucx 1.17.0 fails")
                .sees("#facts", "Not found yet: a platform");
        browser.click("#filing", "File the issue").sees("h1", "Refining the mesh aborts");
        assertThat(browser.address()).isEqualTo("/projects/" + example.project() + "/issues/2");
    }

    @Test
    void triageListsWhatWaitsAndTakesDecisions() {
        var admin = example.admin();
        var again = example.repeat();
        admin.post(example.issue() + "/fixes", Map.of("component", "ucx", "fixed", "1.17.0"))
                .ok();
        admin.post(example.issue() + "/environment-reports", failing("1.18.0", "aarch64"))
                .ok();
        var dropped = admin.newIssue(example.project(), "Slow start on small boards", "");
        admin.send(
                        "PUT",
                        dropped + "/status",
                        Map.of(
                                "state",
                                "not-pursued",
                                "reason",
                                "unsupported-config",
                                "covers",
                                Map.of("platforms", List.of("aarch64"))))
                .ok();
        admin.post(dropped + "/environment-reports", failing("1.16.0", "x86_64"))
                .ok();
        var solved = admin.newIssue(example.project(), "The manual lacks an index", "It has none.");
        admin.post(solved + "/comments", Map.of("body", "This is fixed in UCX 1.18.0. Closing."))
                .ok();
        admin.awaitSettled();

        browser.signIn(example.token("maint1", "maintainer"))
                .open("/projects/" + example.project())
                .click(".heading", "Triage");
        browser.sees("#regression", "Seen failing with ucx 1.18.0").sees("#reopen", "Slow start on small boards");
        browser.sees("#status", "reads as Fixed").click("#status", "Accept").seesNo("#status .hits");
        browser.sees("#duplicate", "aborts again")
                .click("#duplicate", "Close as duplicate")
                .seesNo("#duplicate .hits");
        browser.open(again).sees("#answer", "Duplicate of #1").open(solved).sees("#answer", "Fixed in ucx 1.18.0");

        var third = example.repeat();
        browser.open(third).sees("#related", "May be the same as");
        int suggested = browser.count("#related form");
        browser.click("#related", "Dismiss");
        Patience.until("the suggestion is gone", () -> browser.count("#related form") == suggested - 1);
    }

    private static Map<String, Object> failing(String ucx, String platform) {
        return Map.of(
                "outcome",
                "fails",
                "components",
                List.of(Map.of("name", "ucx", "version", ucx)),
                "platforms",
                List.of(platform));
    }
}
