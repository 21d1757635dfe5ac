package dev.precedent.application.background;

import dev.precedent.domain.Refusal;
import dev.precedent.store.sql.StoreException;

/** Tells failures that pass by themselves from those that would happen again. */
public final class Outages {
    private Outages() {}

    public static boolean passes(Throwable failure) {
        return switch (failure) {
            case StoreException store -> store.outage();
            case Refusal refusal ->
                refusal.kind() == Refusal.Kind.UNAVAILABLE || refusal.kind() == Refusal.Kind.RATE_LIMITED;
            default -> false;
        };
    }
}
