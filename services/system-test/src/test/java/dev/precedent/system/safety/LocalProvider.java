package dev.precedent.system.safety;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.precedent.domain.Digests;
import dev.precedent.harness.Api;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An OpenID Connect provider on a loopback port. It signs with the JDK alone, so it shares no code with what it tests. */
final class LocalProvider {
    private final KeyPair keys = newKeys();
    private final HttpServer server;
    private final AtomicInteger requests = new AtomicInteger();
    private final Map<String, Grant> codes = new ConcurrentHashMap<>();

    private record Grant(Map<String, String> asked, Map<String, Object> claims) {}

    LocalProvider() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::answer);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    int requests() {
        return requests.get();
    }

    String token(String realm, String audience, Map<String, Object> claims) {
        return token(realm, audience, claims, keys);
    }

    String token(String realm, String audience, Map<String, Object> claims, KeyPair signer) {
        var all = new HashMap<String, Object>(Map.of(
                "iss",
                url() + "/" + realm,
                "aud",
                audience,
                "sub",
                UUID.randomUUID().toString(),
                "exp",
                Instant.now().getEpochSecond() + 3_600));
        all.putAll(claims);
        var signed = part(Map.of("alg", "RS256", "typ", "JWT", "kid", "k1")) + "." + part(all);
        try {
            var signature = Signature.getInstance("SHA256withRSA");
            signature.initSign(signer.getPrivate());
            signature.update(signed.getBytes(StandardCharsets.UTF_8));
            return signed + "." + base64(signature.sign());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** As if somebody with these claims had signed in at the address that the service sent them to. Returns the way back. */
    URI signIn(String authorization, Map<String, Object> claims) {
        var asked = fields(URI.create(authorization).getRawQuery());
        assertThat(asked).containsEntry("response_type", "code").containsEntry("code_challenge_method", "S256");
        var code = UUID.randomUUID().toString();
        codes.put(code, new Grant(asked, claims));
        return URI.create(asked.get("redirect_uri") + "?code=" + code + "&state=" + asked.get("state"));
    }

    static String part(Map<String, Object> json) {
        return base64(Api.JSON.valueToTree(json).toString().getBytes(StandardCharsets.UTF_8));
    }

    static KeyPair newKeys() {
        try {
            var generator = KeyPairGenerator.getInstance("RSA");
            generator.initialize(2048);
            return generator.generateKeyPair();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        requests.incrementAndGet();
        var path = exchange.getRequestURI().getPath();
        var key = (RSAPublicKey) keys.getPublic();
        Map<String, ?> json = switch (path) {
            case "/staff/.well-known/openid-configuration", "/ci/.well-known/openid-configuration" ->
                Map.of(
                        "issuer", url() + path.substring(0, path.indexOf("/.")),
                        "jwks_uri", url() + "/keys",
                        "authorization_endpoint", url() + "/authorize",
                        "token_endpoint", url() + "/token");
            case "/keys" ->
                Map.of(
                        "keys",
                        List.of(Map.of("kty", "RSA", "kid", "k1", "e", "AQAB", "n", unsigned(key.getModulus()))));
            case "/token" -> redeem(exchange);
            default -> Map.of("error", "not_found");
        };
        var body = Api.JSON.writeValueAsBytes(json);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(json.containsKey("error") ? 400 : 200, body.length);
        try (exchange) {
            exchange.getResponseBody().write(body);
        }
    }

    private Map<String, String> redeem(HttpExchange exchange) throws IOException {
        var form = fields(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
        var grant = codes.remove(form.get("code"));
        var client =
                "Basic " + Base64.getEncoder().encodeToString("precedent:s3+cr%3At".getBytes(StandardCharsets.UTF_8));
        var challenge = base64(HexFormat.of().parseHex(Digests.sha256(form.get("code_verifier"))));
        if (grant == null
                || !client.equals(exchange.getRequestHeaders().getFirst("Authorization"))
                || !challenge.equals(grant.asked.get("code_challenge"))
                || !form.get("redirect_uri").equals(grant.asked.get("redirect_uri"))) {
            return Map.of("error", "invalid_grant");
        }
        var claims = new HashMap<String, Object>(Map.of("nonce", grant.asked.get("nonce")));
        claims.putAll(grant.claims);
        return Map.of("id_token", token("staff", "precedent", claims));
    }

    private static Map<String, String> fields(String encoded) {
        return Stream.of(encoded.split("&", -1))
                .map(field -> field.split("=", 2))
                .collect(Collectors.toMap(
                        field -> field[0], field -> URLDecoder.decode(field[1], StandardCharsets.UTF_8)));
    }

    private static String unsigned(BigInteger number) {
        var bytes = number.toByteArray();
        return base64(Arrays.copyOfRange(bytes, bytes[0] == 0 ? 1 : 0, bytes.length));
    }

    private static String base64(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
