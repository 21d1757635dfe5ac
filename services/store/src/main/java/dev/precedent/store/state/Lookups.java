package dev.precedent.store.state;

import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Signature;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keys by which a fact makes its issue findable inside a transaction. */
public final class Lookups {
    private Lookups() {}

    public static String signature(String project, String fingerprint) {
        return "signature " + project + " " + fingerprint;
    }

    /** Finds the issues that an import called duplicates of this one. */
    public static String original(String project, String ref) {
        return "original " + project + " " + ref;
    }

    static @Nullable String of(String project, Fact fact) {
        if (!fact.stands()) {
            return null;
        }
        return switch (fact.claim()) {
            case Signature signature when signature.distinctive() -> signature(project, signature.fingerprint());
            case Reference reference
            when fact.span() == null ->
                original(Objects.requireNonNullElse(reference.project(), project), reference.ref());
            default -> null;
        };
    }
}
