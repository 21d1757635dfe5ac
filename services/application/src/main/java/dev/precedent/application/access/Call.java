package dev.precedent.application.access;

import dev.precedent.application.input.Input;
import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.issue.Head;
import dev.precedent.store.log.Change;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A caller's request to change something.
 *
 * @param ifMatch the ETags of which the issue must have one, as the header gives them
 */
public record Call(
        Caller caller,
        @Nullable String idempotencyKey,
        @Nullable String ifMatch) {
    public Call(Caller caller) {
        this(caller, null, null);
    }

    /** {@code request} is everything that makes this request what it is. A key belongs to one credential. */
    public <R> Change.@Nullable Once<R> once(Class<R> resultType, Object... request) {
        if (idempotencyKey == null) {
            return null;
        }
        var key = Input.unmasked("Idempotency-Key", unquoted(idempotencyKey.strip()), Input.MAX_NAME);
        return new Change.Once<>(
                Digests.sha256(caller.identity().id() + "\n" + key),
                Digests.sha256(Arrays.toString(request)),
                resultType);
    }

    public static String etag(long revision) {
        return "\"" + revision + "\"";
    }

    public void requireRevision(Head head) {
        var current = Long.toString(head.progress().revision());
        if (ifMatch != null
                && Stream.of(ifMatch.split(",", -1))
                        .map(tag -> unquoted(tag.strip()))
                        .noneMatch(tag -> tag.equals("*") || tag.equals(current))) {
            throw new Refusal(
                    Refusal.Kind.STALE, "If-Match", "the issue has changed; its ETag is now \"" + current + "\"");
        }
    }

    private static String unquoted(String value) {
        return value.length() > 1 && value.startsWith("\"") && value.endsWith("\"")
                ? value.substring(1, value.length() - 1)
                : value;
    }
}
