package dev.precedent.store.access;

import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoredJson;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Signed-in browsers, each under a hash of its cookie. */
public final class SessionRows {
    private SessionRows() {}

    /** Clears out expired sessions on the way. */
    public static void insert(Sql sql, String secretHash, Object identity, Instant now, Instant expiresAt) {
        sql.update(
                "delete from sessions where expires_at <= ?; insert into sessions values (?, ?, ?)",
                now,
                secretHash,
                StoredJson.write(identity),
                expiresAt);
    }

    public static <T> Optional<T> identity(Sql sql, List<String> secretHashes, Instant now, Class<T> type) {
        return sql.first(
                "select identity from sessions where secret_hash = any(?) and expires_at > ?",
                row -> StoredJson.read(row.getBytes(1), type),
                secretHashes.toArray(String[]::new),
                now);
    }

    public static void delete(Sql sql, List<String> secretHashes) {
        sql.update("delete from sessions where secret_hash = any(?)", (Object) secretHashes.toArray(String[]::new));
    }
}
