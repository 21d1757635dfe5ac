package dev.precedent.application.access;

import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import dev.precedent.store.access.AccessRows;
import dev.precedent.store.access.SessionRows;
import dev.precedent.store.access.Token;
import dev.precedent.store.embedded.Secrets;
import dev.precedent.store.sql.Database;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Keeps browsers signed in, on every node. A session's secret is no token: only the pages accept it. */
public final class Sessions {
    private static final Duration WITH_TOKEN = Duration.ofDays(30);

    /** Nothing tells us when a provider takes an identity's rights away. */
    private static final Duration VOUCHED_FOR = Duration.ofHours(8);

    private static final Duration CODE_LIFETIME = Duration.ofHours(1);

    private final Database database;
    private final Access access;
    private final Clock clock;
    private final String adminToken;
    private final AtomicReference<@Nullable Code> code = new AtomicReference<>();

    public record Session(String secret, Duration lifetime) {}

    private record Code(String hash, Instant expiresAt) {}

    public Sessions(Database database, Access access, Clock clock, String adminToken) {
        this.database = database;
        this.access = access;
        this.clock = clock;
        this.adminToken = adminToken;
    }

    /** For any identity that has been established. One that stands for a token ends with that token. */
    public Session open(Identity identity) {
        boolean admin = identity.equals(Identity.ADMINISTRATOR);
        var session =
                new Session(Secrets.random(32), admin || tokenOf(identity).isPresent() ? WITH_TOKEN : VOUCHED_FOR);
        var hash = admin ? adminHash(session.secret) : hash(session.secret);
        var now = clock.instant();
        return database.with(sql -> {
            SessionRows.insert(sql, hash, identity, now, now.plus(session.lifetime));
            return session;
        });
    }

    /** Anonymous unless the session still holds. */
    public Caller resume(@Nullable String secret) {
        var identity = secret == null
                ? Optional.<Identity>empty()
                : database.with(sql -> SessionRows.identity(sql, hashes(secret), clock.instant(), Identity.class));
        return access.counted(access.as(identity.map(this::current).orElse(Identity.ANONYMOUS)));
    }

    public void close(String secret) {
        database.with(sql -> {
            SessionRows.delete(sql, hashes(secret));
            return secret;
        });
    }

    /** A code that signs in as the administrator, once, on this node. It replaces any earlier one. */
    public String newCode() {
        var fresh = Secrets.random(16);
        code.set(new Code(Digests.sha256(fresh), clock.instant().plus(CODE_LIFETIME)));
        return fresh;
    }

    public Optional<Session> redeem(String given) {
        var waiting = code.get();
        boolean valid = waiting != null
                && waiting.hash.equals(Digests.sha256(given))
                && clock.instant().isBefore(waiting.expiresAt)
                && code.compareAndSet(waiting, null);
        return valid ? Optional.of(open(Identity.ADMINISTRATOR)) : Optional.empty();
    }

    private Identity current(Identity signedIn) {
        try {
            return tokenOf(signedIn).map(access::identityOf).orElse(signedIn);
        } catch (Refusal revokedOrExpired) {
            return Identity.ANONYMOUS;
        }
    }

    private Optional<Token> tokenOf(Identity identity) {
        return database.with(sql -> AccessRows.tokenById(sql, identity.id()));
    }

    private List<String> hashes(String secret) {
        return List.of(hash(secret), adminHash(secret));
    }

    private static String hash(String secret) {
        return Digests.sha256("session " + secret);
    }

    /** Holds the administrator's token, so that replacing the token ends its sessions. */
    private String adminHash(String secret) {
        return Digests.sha256("admin " + secret + " " + adminToken);
    }
}
