package dev.precedent.store.access;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A credential. Only a hash of its secret is stored. */
public record Token(
        String id,
        String name,
        boolean admin,
        List<Grant> grants,
        Instant createdAt,
        @Nullable Instant expiresAt,
        @Nullable Instant revokedAt) {}
