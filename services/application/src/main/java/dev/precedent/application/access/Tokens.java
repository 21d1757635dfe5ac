package dev.precedent.application.access;

import dev.precedent.application.input.Input;
import dev.precedent.application.input.Listing;
import dev.precedent.application.input.Required;
import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import dev.precedent.store.access.AccessRows;
import dev.precedent.store.access.Grant;
import dev.precedent.store.access.Role;
import dev.precedent.store.access.Token;
import dev.precedent.store.embedded.Secrets;
import dev.precedent.store.log.Change;
import dev.precedent.store.log.Ledger;
import dev.precedent.store.sql.Database;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Issues, lists and revokes tokens. */
public final class Tokens {
    public static final String PREFIX = "prec_";

    private final Database database;
    private final Ledger ledger;
    private final Clock clock;

    public record GrantInput(
            @Required @Nullable String project,
            @Required @Nullable String role) {
        public Grant resolve() {
            return new Grant(
                    Grant.ALL_PROJECTS.equals(project) ? Grant.ALL_PROJECTS : Input.projectKey("project", project),
                    Input.choice("role", role, Role.class));
        }
    }

    public record NewToken(
            @Required @Nullable String name,
            @Nullable List<GrantInput> grants,
            @Nullable Boolean admin,
            @Nullable String expiresAt) {}

    /** The only answer that holds the secret. */
    public record IssuedToken(
            String token,
            String id,
            String name,
            boolean admin,
            List<Grant> grants,
            Instant createdAt,
            @Nullable Instant expiresAt) {}

    private record Seed(String id, String nonce) {}

    public Tokens(Database database, Ledger ledger, Clock clock) {
        this.database = database;
        this.ledger = ledger;
        this.clock = clock;
    }

    /**
     * The new secret is derived from a random nonce and the caller's own credential. A retry can so be given the same
     * answer, while the database holds nothing that opens it.
     */
    public IssuedToken issue(Call call, String credential, NewToken request) {
        call.caller().requireAdmin();
        var name = Input.name("name", request.name);
        var grants = Input.each("grants", request.grants, (field, grant) -> Input.within(field, grant::resolve));
        var expiresAt = Input.time("expiresAt", request.expiresAt);
        if (expiresAt != null && !expiresAt.isAfter(clock.instant())) {
            throw Refusal.invalid("expiresAt", "lies in the past");
        }
        var fresh = new Seed(Secrets.random(8), Secrets.random(32));
        var seed = ledger.write(Change.interactive(call.once(Seed.class, request), transaction -> {
                    var token = new Token(
                            fresh.id,
                            name,
                            Boolean.TRUE.equals(request.admin),
                            grants,
                            transaction.now(),
                            expiresAt,
                            null);
                    AccessRows.insert(transaction.sql(), token, Digests.sha256(secret(fresh, credential)));
                    return fresh;
                }))
                .result();
        var secret = secret(seed, credential);
        var token = database.with(sql -> AccessRows.tokenByHash(sql, Digests.sha256(secret)))
                .orElseThrow(() -> Refusal.conflict(
                        "Token " + seed.id + " was issued under another credential and cannot be shown again"));
        return new IssuedToken(
                secret, token.id(), token.name(), token.admin(), token.grants(), token.createdAt(), token.expiresAt());
    }

    public Listing<Token> list(Caller caller, @Nullable String after, int limit) {
        caller.requireAdmin();
        var from = Objects.requireNonNullElse(Input.optionalName("after", after), "");
        return Listing.of(database.with(sql -> AccessRows.tokens(sql, from, limit + 1)), limit, Token::id);
    }

    /** A token may revoke itself. */
    public void revoke(Caller caller, String id) {
        caller.requireSignedIn();
        if (!caller.identity().id().equals(id)) {
            caller.requireAdmin();
        }
        var checked = Input.name("id", id);
        if (!ledger.write(Change.interactive(
                        null, transaction -> AccessRows.revoke(transaction.sql(), checked, transaction.now())))
                .result()) {
            throw Refusal.notFound("This token");
        }
    }

    private static String secret(Seed seed, String credential) {
        return PREFIX + Digests.sha256(seed.nonce + credential).substring(0, 48);
    }
}
