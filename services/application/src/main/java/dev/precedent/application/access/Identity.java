package dev.precedent.application.access;

import dev.precedent.store.access.Grant;
import java.util.List;

/**
 * Who a credential stands for.
 *
 * @param id tells credentials apart, for idempotency keys and rate limits
 * @param name shown as the author
 */
public record Identity(String id, String name, boolean admin, List<Grant> grants) {
    public static final Identity ANONYMOUS = new Identity("", "anonymous", false, List.of());
    public static final Identity ADMINISTRATOR = new Identity("admin", "admin", true, List.of());
}
