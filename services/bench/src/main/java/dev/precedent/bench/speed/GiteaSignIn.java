package dev.precedent.bench.speed;

import dev.precedent.harness.Api;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Gets an OAuth2 token. A personal token would cost Gitea milliseconds of hashing for every request. */
final class GiteaSignIn {
    private static final String REDIRECT = "http://127.0.0.1/done";
    private static final Pattern CSRF = Pattern.compile("name=\"_csrf\" value=\"([^\"]+)\"");
    private static final Pattern CODE = Pattern.compile("code=([^&]+)");

    private GiteaSignIn() {}

    static String bearerToken(Api gitea, String user, String password) throws IOException, InterruptedException {
        var basic =
                "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(StandardCharsets.UTF_8));
        var application = gitea.with("Authorization", basic)
                .post(
                        "/user/applications/oauth2",
                        Map.of("name", "bench", "confidential_client", true, "redirect_uris", List.of(REDIRECT)))
                .ok();
        var client = "client_id=" + application.path("client_id").asText() + "&redirect_uri=" + REDIRECT + "&state=s";
        try (var browser =
                HttpClient.newBuilder().cookieHandler(new CookieManager()).build()) {
            var login = gitea.url() + "/user/login";
            post(browser, login, csrf(browser, login) + "&user_name=" + user + "&password=" + password);
            var consent = csrf(browser, gitea.url() + "/login/oauth/authorize?response_type=code&" + client);
            var granted = post(browser, gitea.url() + "/login/oauth/grant", consent + "&granted=true&" + client);
            var code = first(CODE, granted.headers().firstValue("Location").orElse(""));
            var secret = application.path("client_secret").asText();
            var token = post(
                    browser,
                    gitea.url() + "/login/oauth/access_token",
                    client + "&grant_type=authorization_code&code=" + code + "&client_secret=" + secret);
            return Api.JSON.readTree(token.body()).path("access_token").asText();
        }
    }

    private static String csrf(HttpClient browser, String url) throws IOException, InterruptedException {
        return "_csrf="
                + first(
                        CSRF,
                        browser.send(
                                        HttpRequest.newBuilder(URI.create(url)).build(),
                                        HttpResponse.BodyHandlers.ofString())
                                .body());
    }

    private static HttpResponse<String> post(HttpClient browser, String url, String form)
            throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(url))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form));
        return browser.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private static String first(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .findFirst()
                .map(match -> match.group(1))
                .orElse("");
    }
}
