package dev.precedent.store.sql;

import org.jspecify.annotations.Nullable;

/** Where a PostgreSQL database is, and how to sign in. */
public record DatabaseAddress(
        String jdbcUrl, @Nullable String user, @Nullable String password) {
    /** Leaves out the password, and the parameters, which may hold one. */
    @Override
    public String toString() {
        return jdbcUrl.replaceFirst("\\?.*", "");
    }
}
