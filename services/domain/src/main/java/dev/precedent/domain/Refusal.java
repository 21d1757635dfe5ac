package dev.precedent.domain;

import org.jspecify.annotations.Nullable;

/** A request that was understood and turned down. Nothing of it was stored. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why, in terms that a bot can act on. */
    public enum Kind implements Named {
        INVALID("invalid"),
        UNAUTHENTICATED("unauthenticated"),
        FORBIDDEN("forbidden"),
        NOT_FOUND("not-found"),
        CONFLICT("conflict"),
        CURSOR_GONE("cursor-gone"),
        STALE("stale"),
        TOO_LARGE("too-large"),
        KEY_REUSED("key-reused"),
        RATE_LIMITED("rate-limited"),
        UNAVAILABLE("unavailable");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    private final Kind kind;
    private final @Nullable String field;
    private final String detail;

    public Refusal(Kind kind, @Nullable String field, String detail) {
        super(field == null ? detail : field + ": " + detail, null, false, false);
        this.kind = kind;
        this.field = field;
        this.detail = detail;
    }

    public static Refusal invalid(String field, String detail) {
        return new Refusal(Kind.INVALID, field, detail);
    }

    public static Refusal notFound(String what) {
        return new Refusal(Kind.NOT_FOUND, null, what + " does not exist, or you may not read it");
    }

    public static Refusal conflict(String detail) {
        return new Refusal(Kind.CONFLICT, null, detail);
    }

    public static Refusal unavailable(String detail) {
        return new Refusal(Kind.UNAVAILABLE, null, detail);
    }

    /** The same refusal, for a field that stands inside {@code parent}. */
    public Refusal within(String parent) {
        return new Refusal(kind, field == null ? parent : parent + "." + field, detail);
    }

    public Kind kind() {
        return kind;
    }

    public @Nullable String field() {
        return field;
    }
}
