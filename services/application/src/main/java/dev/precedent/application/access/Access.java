package dev.precedent.application.access;

import dev.precedent.application.signon.BrowserSignIn;
import dev.precedent.application.signon.SignOn;
import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import dev.precedent.store.access.AccessRows;
import dev.precedent.store.access.Project;
import dev.precedent.store.access.Token;
import dev.precedent.store.log.LogWatch;
import dev.precedent.store.sql.Database;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Turns a credential into a {@link Caller}. What is cached holds only until any node changes a project or a token. */
public final class Access {
    private final Database database;
    private final LogWatch watch;
    private final Clock clock;
    private final byte[] adminHash;
    private final RateLimit rateLimit;
    private final SignOn signOn;
    private volatile @Nullable Known known;

    private record Known(long version, NavigableMap<String, Project> projects, Map<String, Token> tokensByHash) {}

    /** What the operator decided. */
    public record Policy(String adminToken, int requestsPerSecond, SignOn signOn) {}

    public Access(Database database, LogWatch watch, Clock clock, Policy policy) {
        this.database = database;
        this.watch = watch;
        this.clock = clock;
        adminHash = Digests.sha256(policy.adminToken).getBytes(StandardCharsets.UTF_8);
        rateLimit = new RateLimit(policy.requestsPerSecond, System::nanoTime);
        signOn = policy.signOn;
    }

    /** Without a secret the caller is anonymous. A wrong one is refused, so that a bot notices. */
    public Caller authenticate(@Nullable String secret) {
        var mark = watch.sync();
        var current = knownAt(mark);
        return new Caller(secret == null ? Identity.ANONYMOUS : identify(secret, current), current.projects, mark);
    }

    /** Counts a request against its credential's rate. Streams and Kafka go at the service's own pace, and are not counted. */
    public Caller counted(Caller caller) {
        rateLimit.charge(caller.identity());
        return caller;
    }

    /** A session would outlive a provider's token, which is meant to last minutes. */
    public Identity forSession(String secret) {
        if (signOn.takes(secret)) {
            throw refused("of a provider is for the API, and does not sign a browser in");
        }
        return authenticate(secret).identity();
    }

    public BrowserSignIn browserSignIn() {
        return new BrowserSignIn(signOn);
    }

    /** For an identity that was established some other way, such as the service acting on its own. */
    public Caller as(Identity identity) {
        var mark = watch.sync();
        return new Caller(identity, knownAt(mark).projects, mark);
    }

    /** Whoever holds the token with this id, with today's rights, for work that outlives a request. Empty if it is no token's id. */
    public Optional<Caller> holderOf(String id) {
        var mark = watch.sync();
        return (id.equals(Identity.ADMINISTRATOR.id())
                        ? Optional.of(Identity.ADMINISTRATOR)
                        : database.with(sql -> AccessRows.tokenById(sql, id)).map(this::identityOf))
                .map(identity -> new Caller(identity, knownAt(mark).projects, mark));
    }

    private Identity identify(String secret, Known current) {
        // Secrets are random, so a fast hash protects them as well as a slow one would.
        var hash = Digests.sha256(secret);
        if (MessageDigest.isEqual(adminHash, hash.getBytes(StandardCharsets.UTF_8))) {
            return Identity.ADMINISTRATOR;
        }
        if (signOn.takes(secret)) {
            return signOn.identify(secret, clock.instant());
        }
        var token = current.tokensByHash.get(hash);
        if (token == null) {
            token = database.with(sql -> AccessRows.tokenByHash(sql, hash)).orElseThrow(() -> refused("is not known"));
            current.tokensByHash.put(hash, token);
        }
        return identityOf(token);
    }

    Identity identityOf(Token token) {
        if (token.revokedAt() != null) {
            throw refused("was revoked");
        }
        if (token.expiresAt() != null && !token.expiresAt().isAfter(clock.instant())) {
            throw refused("has expired");
        }
        return new Identity(token.id(), token.name(), token.admin(), token.grants());
    }

    private Known knownAt(LogWatch.Mark mark) {
        var current = known;
        if (current == null || current.version != mark.accessVersion()) {
            var projects = new TreeMap<String, Project>();
            database.with(AccessRows::projects).forEach(project -> projects.put(project.key(), project));
            current = new Known(
                    mark.accessVersion(), Collections.unmodifiableNavigableMap(projects), new ConcurrentHashMap<>());
            known = current;
        }
        return current;
    }

    private static Refusal refused(String why) {
        return new Refusal(Refusal.Kind.UNAUTHENTICATED, null, "The token " + why);
    }
}
