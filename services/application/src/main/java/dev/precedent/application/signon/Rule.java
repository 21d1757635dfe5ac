package dev.precedent.application.signon;

import dev.precedent.application.access.Tokens;
import dev.precedent.application.input.Input;
import dev.precedent.domain.Refusal;
import dev.precedent.store.access.Grant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives a role in a project, or the administrator's rights, to whoever has all the claims in {@code when}. A claim that is
 * a list, such as groups, needs one fitting element, and a wanted value may end in {@code *}.
 */
record Rule(Map<String, String> when, @Nullable Grant grant) {
    record Written(
            @Nullable Map<String, @Nullable String> when,
            @Nullable String project,
            @Nullable String role,
            @Nullable Boolean admin) {
        Rule resolve() {
            var claims = new HashMap<String, String>();
            Input.required("when", when)
                    .forEach((claim, value) -> claims.put(claim, Input.name("when." + claim, value)));
            if (!Boolean.TRUE.equals(admin)) {
                return new Rule(claims, new Tokens.GrantInput(project, role).resolve());
            }
            if (project != null || role != null) {
                throw Refusal.invalid("admin", "holds in all projects, and goes without project and role");
            }
            return new Rule(claims, null);
        }
    }

    boolean admin() {
        return grant == null;
    }

    boolean fits(Map<String, Object> claims) {
        return when.entrySet().stream().allMatch(wanted -> has(claim(claims, wanted.getKey()), wanted.getValue()));
    }

    /** A name with dots is the claim of that name, else a path such as {@code realm_access.roles}. */
    private static @Nullable Object claim(Map<?, ?> claims, String name) {
        int dot = name.indexOf('.');
        return !claims.containsKey(name) && dot > 0 && claims.get(name.substring(0, dot)) instanceof Map<?, ?> inner
                ? claim(inner, name.substring(dot + 1))
                : claims.get(name);
    }

    private static boolean has(@Nullable Object claim, String wanted) {
        return switch (claim) {
            case null -> false;
            case List<?> values -> values.stream().anyMatch(value -> has(value, wanted));
            default ->
                wanted.endsWith("*")
                        ? claim.toString().startsWith(wanted.substring(0, wanted.length() - 1))
                        : claim.toString().equals(wanted);
        };
    }
}
