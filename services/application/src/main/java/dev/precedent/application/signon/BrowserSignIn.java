package dev.precedent.application.signon;

import com.nimbusds.jwt.SignedJWT;
import dev.precedent.application.access.Identity;
import dev.precedent.application.input.ApiJson;
import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.text.ParseException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The authorization code flow, with PKCE. The state, the nonce and the verifier all derive from one secret that the browser
 * keeps meanwhile, so any node can finish what another began.
 */
public final class BrowserSignIn {
    private final SignOn signOn;

    /** One try at signing in. {@code callback} is where the provider sends the browser back to. */
    public record Attempt(String provider, String secret, String callback) {
        private String derived(String purpose) {
            return Digests.sha256(purpose + " " + provider + " " + secret);
        }
    }

    public BrowserSignIn(SignOn signOn) {
        this.signOn = signOn;
    }

    /** The names of those that people can sign in with. */
    public List<String> providers() {
        return forBrowsers().map(Provider::name).toList();
    }

    /** Where to send the browser. */
    public String begin(Attempt attempt) {
        var provider = named(attempt.provider);
        var challenge = Digests.newSha256().digest(attempt.derived("verifier").getBytes(StandardCharsets.UTF_8));
        var endpoint = signOn.ask(provider, known -> known.endpoint("authorization_endpoint"));
        return endpoint
                + (endpoint.getRawQuery() == null ? "?" : "&")
                + form(Map.of(
                        "response_type", "code",
                        "client_id", Objects.requireNonNull(provider.clientId()),
                        "redirect_uri", attempt.callback,
                        "scope", provider.scope(),
                        "state", attempt.derived("state"),
                        "nonce", attempt.derived("nonce"),
                        "code_challenge",
                                Base64.getUrlEncoder().withoutPadding().encodeToString(challenge),
                        "code_challenge_method", "S256"));
    }

    /** Takes what the browser came back with. */
    public Identity finish(Attempt attempt, @Nullable String state, @Nullable String code) {
        var provider = named(attempt.provider);
        if (!attempt.derived("state").equals(state)) {
            throw failed("This sign-in was begun in another browser or tab. Try again");
        }
        if (code == null) {
            throw failed(provider.name() + " did not sign you in");
        }
        var claims = signOn.ask(
                provider,
                known -> known.verify(redeem(known, attempt, code), Objects.requireNonNull(provider.clientId())));
        if (!attempt.derived("nonce").equals(claims.getClaim("nonce"))) {
            throw failed(provider.name() + " answered for another sign-in. Try again");
        }
        return provider.identify(claims.getClaims());
    }

    private static SignedJWT redeem(Discovered known, Attempt attempt, String code) throws IOException {
        var provider = known.provider();
        var clientId = Objects.requireNonNull(provider.clientId());
        var fields = new HashMap<>(Map.of(
                "grant_type",
                "authorization_code",
                "code",
                code,
                "redirect_uri",
                attempt.callback,
                "code_verifier",
                attempt.derived("verifier")));
        var request = HttpRequest.newBuilder(known.endpoint("token_endpoint"))
                .timeout(Discovered.PATIENCE)
                .header("Content-Type", "application/x-www-form-urlencoded");
        if (provider.clientSecret() == null) {
            fields.put("client_id", clientId);
        } else {
            var client = encode(clientId) + ":" + encode(provider.clientSecret());
            request.header(
                    "Authorization",
                    "Basic " + Base64.getEncoder().encodeToString(client.getBytes(StandardCharsets.UTF_8)));
        }
        try (var http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
            var response = http.send(
                    request.POST(HttpRequest.BodyPublishers.ofString(form(fields)))
                            .build(),
                    HttpResponse.BodyHandlers.ofString());
            var answer = ApiJson.MAPPER.readTree(response.body());
            if (answer.path("error").asText().equals("invalid_grant")) {
                throw failed("This sign-in has been used, or has expired. Try again");
            }
            if (!answer.hasNonNull("id_token")) {
                throw new IOException("it gave no ID token: " + response.statusCode() + " " + answer.path("error"));
            }
            return SignedJWT.parse(answer.path("id_token").asText());
        } catch (ParseException e) {
            throw new IOException("its ID token is not a signed JWT", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
    }

    private Stream<Provider> forBrowsers() {
        return signOn.providers().stream().filter(provider -> provider.clientId() != null);
    }

    private Provider named(String name) {
        return forBrowsers()
                .filter(provider -> provider.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("This sign-on provider"));
    }

    private static Refusal failed(String why) {
        return new Refusal(Refusal.Kind.UNAUTHENTICATED, null, why);
    }

    private static String form(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + encode(field.getValue()))
                .collect(Collectors.joining("&"));
    }

    private static String encode(String value) {
        return URLEncoder.encode(value, StandardCharsets.UTF_8);
    }
}
