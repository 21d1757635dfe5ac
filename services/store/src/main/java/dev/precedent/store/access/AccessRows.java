package dev.precedent.store.access;

import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Projects and tokens. Every change raises the access version, which tells each node to load them again. */
public final class AccessRows {
    public static final String RAISE_VERSION = "; update log_meta set access_version = access_version + 1";

    private AccessRows() {}

    public static List<Project> projects(Sql sql) {
        return sql.list(
                "select * from projects order by key",
                row -> new Project(row.getString("key"), row.getBoolean("public"), Sql.instant(row, "created_at")));
    }

    /** False if the key is taken. */
    public static boolean insert(Sql sql, Project project) {
        return sql.update(
                        "insert into projects (key, public, created_at) values (?, ?, ?) on conflict do nothing"
                                + RAISE_VERSION,
                        project.key(),
                        project.isPublic(),
                        project.createdAt())
                > 0;
    }

    /** False if the project holds confidential imports and would become public. */
    public static boolean setPublic(Sql sql, String key, boolean isPublic) {
        return sql.update(
                        "update projects set public = ? where key = ? and not (confidential and ?)" + RAISE_VERSION,
                        isPublic,
                        key,
                        isPublic)
                > 0;
    }

    /** Keeps a project private from now on. False if it is public. */
    public static boolean markConfidential(Sql sql, String key) {
        return sql.update("update projects set confidential = true where key = ? and not public", key) > 0;
    }

    public static void insert(Sql sql, Token token, String secretHash) {
        sql.update(
                "insert into tokens (id, secret_hash, name, admin, grants, created_at, expires_at) values (?, ?, ?, ?, ?, ?, ?)"
                        + RAISE_VERSION,
                token.id(),
                secretHash,
                token.name(),
                token.admin(),
                StoredJson.write(token.grants()),
                token.createdAt(),
                token.expiresAt());
    }

    public static Optional<Token> tokenByHash(Sql sql, String secretHash) {
        return sql.first("select * from tokens where secret_hash = ?", AccessRows::token, secretHash);
    }

    public static Optional<Token> tokenById(Sql sql, String id) {
        return sql.first("select * from tokens where id = ?", AccessRows::token, id);
    }

    public static List<Token> tokens(Sql sql, String afterId, int limit) {
        return sql.list("select * from tokens where id > ? order by id limit ?", AccessRows::token, afterId, limit);
    }

    /** False if there is no such token. */
    public static boolean revoke(Sql sql, String id, Instant now) {
        return sql.update(
                        "update tokens set revoked_at = coalesce(revoked_at, ?) where id = ?" + RAISE_VERSION, now, id)
                > 0;
    }

    private static Token token(ResultSet row) throws SQLException {
        return new Token(
                row.getString("id"),
                row.getString("name"),
                row.getBoolean("admin"),
                List.of(StoredJson.read(row.getBytes("grants"), Grant[].class)),
                Sql.instant(row, "created_at"),
                Sql.optionalInstant(row, "expires_at"),
                Sql.optionalInstant(row, "revoked_at"));
    }
}
