package dev.precedent.application.signon;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.ResourceRetriever;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.BadJWTException;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import dev.precedent.application.input.ApiJson;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a provider publishes about itself: its endpoints and its signing keys. */
record Discovered(Provider provider, JsonNode metadata, JWKSource<SecurityContext> keys) {
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final ResourceRetriever HTTP =
            new DefaultResourceRetriever((int) PATIENCE.toMillis(), (int) PATIENCE.toMillis(), 1 << 20);

    /** With a shared-secret algorithm, the public key would serve as the secret. */
    private static final Set<JWSAlgorithm> ALGORITHMS = Stream.concat(
                    JWSAlgorithm.Family.RSA.stream(), JWSAlgorithm.Family.EC.stream())
            .collect(Collectors.toUnmodifiableSet());

    static Discovered from(Provider provider) throws IOException {
        var address = provider.issuer().replaceFirst("/$", "") + "/.well-known/openid-configuration";
        var metadata = ApiJson.MAPPER.readTree(
                HTTP.retrieveResource(URI.create(address).toURL()).getContent());
        if (!metadata.path("issuer").asText().equals(provider.issuer())) {
            throw new IOException("it calls itself " + metadata.path("issuer") + ", not " + provider.issuer());
        }
        var keys = Provider.secure("jwks_uri", metadata.path("jwks_uri").textValue());
        return new Discovered(
                provider,
                metadata,
                JWKSourceBuilder.<SecurityContext>create(keys.toURL(), HTTP)
                        .refreshAheadCache(false)
                        .outageTolerant(Duration.ofHours(1).toMillis())
                        .build());
    }

    URI endpoint(String name) {
        return Provider.secure(name, metadata.path(name).textValue());
    }

    /** Checks the signature, the issuer, the audience and the times, with a minute's allowance for clocks. */
    JWTClaimsSet verify(SignedJWT token, String audience) throws IOException {
        var processor = new DefaultJWTProcessor<>();
        processor.setJWSTypeVerifier(
                new DefaultJOSEObjectTypeVerifier<>(JOSEObjectType.JWT, new JOSEObjectType("at+jwt"), null));
        processor.setJWSKeySelector(new JWSVerificationKeySelector<>(ALGORITHMS, keys));
        processor.setJWTClaimsSetVerifier(new DefaultJWTClaimsVerifier<>(
                audience, new JWTClaimsSet.Builder().issuer(provider.issuer()).build(), Set.of("sub", "exp")));
        try {
            return processor.process(token, null);
        } catch (BadJWTException e) {
            throw SignOn.refused("does not hold: " + e.getMessage());
        } catch (BadJOSEException | RateLimitReachedException e) {
            throw SignOn.refused("is not signed by a key of " + provider.name());
        } catch (KeySourceException e) {
            throw new IOException(e.getMessage(), e);
        } catch (JOSEException e) {
            throw SignOn.refused("has a signature that cannot be checked");
        }
    }
}
