package dev.precedent.application.signon;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.precedent.application.access.Identity;
import dev.precedent.application.input.ApiJson;
import dev.precedent.application.input.Input;
import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The configured OpenID Connect providers. None is contacted before somebody brings a token of its, or signs in there. */
public final class SignOn {
    public static final SignOn OFF = new SignOn(List.of());

    private static final System.Logger LOG = System.getLogger(SignOn.class.getName());

    private final List<Provider> providers;
    private final Map<String, Discovered> discovered = new ConcurrentHashMap<>();
    private final Cache<String, Verified> verified = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    private record Verified(Identity identity, Instant expiresAt) {}

    private record Written(@Nullable List<Provider.Written> providers) {}

    /** Something that needs the provider to answer. */
    interface Exchange<T> {
        T with(Discovered provider) throws IOException;
    }

    private SignOn(List<Provider> providers) {
        this.providers = providers;
    }

    public static SignOn read(Path file) throws IOException {
        if (!Files.isReadable(file)) {
            throw new IOException(file + " is not a file that you can read.");
        }
        try {
            var written = Input.required("providers", ApiJson.MAPPER.readValue(file.toFile(), Written.class));
            var providers = Input.each(
                    "providers", written.providers, (field, provider) -> Input.within(field, provider::resolve));
            if (providers.stream().map(Provider::name).distinct().count() < providers.size()
                    || providers.stream().map(Provider::issuer).distinct().count() < providers.size()) {
                throw Refusal.invalid("providers", "two have the same name or issuer");
            }
            return new SignOn(providers);
        } catch (JsonProcessingException e) {
            throw new IOException(file + ": " + ApiJson.refusal(e).getMessage(), e);
        } catch (Refusal refusal) {
            throw new IOException(file + ": " + refusal.getMessage(), refusal);
        }
    }

    /** Whether this secret is for {@link #identify}. Every JWT begins with the encoding of a brace and a quote. */
    public boolean takes(String secret) {
        return !providers.isEmpty() && secret.startsWith("ey");
    }

    public Identity identify(String jwt, Instant now) {
        var hash = Digests.sha256(jwt);
        var known = verified.getIfPresent(hash);
        if (known == null || known.expiresAt.isBefore(now)) {
            known = verify(jwt);
            verified.put(hash, known);
        }
        return known.identity;
    }

    List<Provider> providers() {
        return providers;
    }

    <T> T ask(Provider provider, Exchange<T> exchange) {
        try {
            var known = discovered.get(provider.name());
            if (known == null) {
                known = Discovered.from(provider);
                discovered.put(provider.name(), known);
            }
            return exchange.with(known);
        } catch (IOException e) {
            LOG.log(Level.WARNING, "The sign-on provider " + provider.name() + " cannot be used: " + e);
            throw Refusal.unavailable("The sign-on provider " + provider.name() + " cannot be used; the log says why");
        }
    }

    static Refusal refused(String why) {
        return new Refusal(Refusal.Kind.UNAUTHENTICATED, null, "The token " + why);
    }

    private Verified verify(String jwt) {
        try {
            var token = SignedJWT.parse(jwt);
            var issuer = token.getJWTClaimsSet().getIssuer();
            var provider = providers.stream()
                    .filter(configured -> configured.issuer().equals(issuer))
                    .findFirst()
                    .orElseThrow(() -> refused("is from an issuer that is not configured here"));
            JWTClaimsSet claims = ask(provider, known -> known.verify(token, provider.audience()));
            return new Verified(
                    provider.identify(claims.getClaims()),
                    claims.getExpirationTime().toInstant());
        } catch (ParseException e) {
            throw refused("is not a signed JWT");
        }
    }
}
