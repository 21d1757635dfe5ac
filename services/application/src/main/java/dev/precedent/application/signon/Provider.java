package dev.precedent.application.signon;

import dev.precedent.application.access.Identity;
import dev.precedent.application.input.Input;
import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An OpenID Connect provider as the operator described it.
 *
 * @param name follows each of its people's names, so that nobody can pass for another provider's or for a token
 * @param audience what bearer tokens must be meant for
 * @param clientId with one, people can sign in with a browser
 */
record Provider(
        String name,
        String issuer,
        String audience,
        String nameClaim,
        @Nullable String clientId,
        @Nullable String clientSecret,
        String scope,
        List<Rule> rules) {
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

    record Written(
            @Nullable String name,
            @Nullable String issuer,
            @Nullable String audience,
            @Nullable String nameClaim,
            @Nullable String clientId,
            @Nullable String clientSecret,
            @Nullable String scope,
            @Nullable List<Rule.Written> rules) {
        Provider resolve() {
            return new Provider(
                    Input.projectKey("name", name),
                    secure("issuer", issuer).toString(),
                    Input.name("audience", audience == null ? clientId : audience),
                    Objects.requireNonNullElse(nameClaim, "preferred_username"),
                    clientId,
                    clientSecret,
                    Objects.requireNonNullElse(scope, "openid profile"),
                    Input.each(
                            "rules",
                            Input.required("rules", rules),
                            (field, rule) -> Input.within(field, rule::resolve)));
        }
    }

    /** Whoever could answer in the provider's place could make themselves an administrator. */
    static URI secure(String field, @Nullable String address) {
        try {
            var uri = new URI(Input.required(field, address));
            if (uri.getHost() != null
                    && ("https".equals(uri.getScheme())
                            || ("http".equals(uri.getScheme()) && LOOPBACK.contains(uri.getHost())))) {
                return uri;
            }
        } catch (URISyntaxException e) {
            throw Refusal.invalid(field, "is no address");
        }
        throw Refusal.invalid(field, "must begin with https://");
    }

    /** A public provider, such as a forge's, vouches for anybody. So whoever fits no rule is turned away. */
    Identity identify(Map<String, Object> claims) {
        var fitting = rules.stream().filter(rule -> rule.fits(claims)).toList();
        if (fitting.isEmpty()) {
            throw new Refusal(
                    Refusal.Kind.FORBIDDEN, null, name + " knows you, and no sign-on rule gives you a role here");
        }
        var subject = String.valueOf(claims.get("sub"));
        return new Identity(
                "oidc-" + Digests.sha256(issuer + " " + subject).substring(0, 32),
                Input.name(nameClaim, Objects.toString(claims.get(nameClaim), subject) + "@" + name),
                fitting.stream().anyMatch(Rule::admin),
                fitting.stream()
                        .flatMap(rule -> Stream.ofNullable(rule.grant()))
                        .distinct()
                        .toList());
    }

    /** Leaves out the secret. */
    @Override
    public String toString() {
        return name;
    }
}
