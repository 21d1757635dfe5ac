package dev.precedent.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Patience;
import dev.precedent.harness.Reply;
import dev.precedent.system.SharedNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What guards the pages. None of it needs a browser. */
class SessionTest {
    private final NodeProcess node = SharedNode.get();
    private final Api admin = node.admin();
    private final String project = admin.newProject("private");
    private final String issue = admin.newIssue(project, "Private words", "");

    @Test
    void aCookieOpensPagesOnlyAndEndsWithItsToken() {
        var token = admin.post(
                        "/tokens",
                        Map.of("name", "user1", "grants", List.of(Map.of("project", project, "role", "reader"))))
                .ok();
        var signedIn = signIn(token.path("token").asText(), issue);
        assertThat(signedIn.header("Location")).isEqualTo(issue);
        assertThat(signedIn.header("Set-Cookie"))
                .containsIgnoringCase("HttpOnly")
                .contains("SameSite=Lax")
                .doesNotContain("Secure");

        var visitor = holding(signedIn);
        var page = visitor.fetch("GET", issue, null);
        assertThat(page.text()).contains("Private words");
        assertThat(page.header("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe");
        assertThat(visitor.fetch("POST", issue + "/posts", "body=Hello").status())
                .isEqualTo(403);
        assertThat(visitor.with("Content-Type", "application/json").get(issue).status())
                .isEqualTo(404);
        var secret = visitor.headers().get("Cookie").replaceFirst(".*=", "");
        assertThat(admin.as(secret).get(issue).status()).isEqualTo(401);

        admin.send("DELETE", "/tokens/" + token.path("id").asText(), null);
        var refused = visitor.fetch("GET", issue, null);
        assertThat(refused.status()).isEqualTo(404);
        assertThat(refused.text()).contains("<h1>Not found</h1>").doesNotContain("Private words");
    }

    @Test
    void anotherNodeKnowsTheSessionUntilItIsSignedOut() {
        var visitor = holding(signIn(node.adminToken(), "/"));
        var settings = new HashMap<>(NodeProcess.using(node.database()));
        settings.put("PRECEDENT_PUBLIC_URL", "https://issues.example.org");
        try (var second = NodeProcess.started(settings)) {
            var there = new Api(second.url(), visitor.headers());
            assertThat(there.fetch("GET", issue, null).status()).isEqualTo(200);
            visitor.fetch("POST", "/sign-out", "");
            assertThat(there.fetch("GET", issue, null).status()).isEqualTo(404);

            assertThat(statusByName(second, "issues.example.org", "/sign-in")).isEqualTo(200);
            var behindProxy = new Api(second.url(), forms().headers()).with("Origin", "https://issues.example.org");
            assertThat(behindProxy
                            .fetch("POST", "/sign-in", "token=" + node.adminToken())
                            .header("Set-Cookie"))
                    .contains("Secure");
        }
    }

    @Test
    void theLinkPrintedAtStartWorksOnce() {
        Patience.until("the link is printed", () -> node.log().contains("/sign-in?code="));
        var link = Pattern.compile("/sign-in\\?code=\\w+")
                .matcher(node.log())
                .results()
                .findFirst()
                .orElseThrow()
                .group();
        assertThat(forms().fetch("GET", link + "0", null).status()).isEqualTo(401);
        assertThat(holding(forms().fetch("GET", link, null))
                        .fetch("GET", issue, null)
                        .status())
                .isEqualTo(200);
        var again = forms().fetch("GET", link, null);
        assertThat(again.text()).contains("That link has been used");
        assertThat(again.header("Set-Cookie")).isEmpty();
    }

    @Test
    void formsFromOtherSitesAreRefused() {
        var visitor = holding(signIn(node.adminToken(), "/"));
        var silent = new HashMap<>(visitor.headers());
        silent.remove("Origin");
        for (var elsewhere : List.of(
                visitor.with("Origin", "http://127.0.0.1:1"),
                visitor.with("Origin", "null"),
                visitor.with("Sec-Fetch-Site", "same-site"),
                new Api(node.url(), silent))) {
            assertThat(elsewhere.fetch("POST", issue + "/posts", "body=Hello").status())
                    .isEqualTo(403);
        }
        assertThat(admin.get(issue).ok().path("commentCount").asInt()).isZero();
    }

    @Test
    void aFormTakesAsLongAPostAsTheApiDoes() {
        var visitor = holding(signIn(node.adminToken(), "/"));
        assertThat(visitor.fetch("POST", issue + "/posts", "body=" + "%2E".repeat(4 << 20))
                        .status())
                .isEqualTo(303);
        var tooLong = visitor.fetch("POST", issue + "/posts", "body=" + "x".repeat((4 << 20) + 1));
        assertThat(tooLong.status()).isEqualTo(413);
        assertThat(tooLong.text()).contains("Body is larger than 4 MiB");
        assertThat(visitor.fetch("GET", issue, null).text()).hasSizeLessThan(100_000);
    }

    @Test
    void signingInLeadsToNoOtherSite() {
        for (var next : List.of("//example.org", "/\\example.org", "/\t/example.org", "https://example.org")) {
            assertThat(signIn(node.adminToken(), next).header("Location")).isEqualTo("/");
        }
        assertThat(signIn("prec_wrong", "/").text()).contains("The token is not known");
    }

    @Test
    void aNameThatAnotherSitePointsHereIsRefused() {
        assertThat(statusByName(node, "localhost", "/sign-in")).isEqualTo(200);
        assertThat(statusByName(node, "rebound.example.org", "/sign-in")).isEqualTo(421);
        assertThat(statusByName(node, "rebound.example.org", "/api/v1/projects"))
                .isEqualTo(421);
    }

    private Api forms() {
        return admin.anonymous()
                .with("Content-Type", "application/x-www-form-urlencoded")
                .with("Origin", node.url());
    }

    private Reply signIn(String token, String next) {
        return forms().fetch(
                        "POST",
                        "/sign-in",
                        "token=" + token + "&next=" + URLEncoder.encode(next, StandardCharsets.UTF_8));
    }

    private Api holding(Reply signedIn) {
        return forms().with("Cookie", signedIn.header("Set-Cookie").replaceFirst(";.*", ""));
    }

    /** Java's HTTP client will not send a Host of our choosing. */
    private static int statusByName(NodeProcess node, String host, String path) {
        try (var socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(node.url()).getPort())) {
            socket.getOutputStream()
                    .write(("GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\n\r\n")
                            .getBytes(StandardCharsets.US_ASCII));
            var start =
                    new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), StandardCharsets.US_ASCII);
            return Integer.parseInt(start.substring(start.indexOf(' ') + 1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
