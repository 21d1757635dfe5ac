package dev.precedent.application.webhook;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Access;
import dev.precedent.application.access.Caller;
import dev.precedent.application.feed.Subscriptions;
import dev.precedent.domain.Refusal;
import dev.precedent.store.webhook.Delivery;
import dev.precedent.store.webhook.Webhook;
import dev.precedent.store.webhook.WebhookLease;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Sends one leased webhook what is waiting for it, until it has caught up or an attempt fails. */
final class Round {
    private static final int REDELIVERIES = 100;

    private final Access access;
    private final Subscriptions subscriptions;
    private final Clock clock;
    private final Courier courier;
    private final WebhookLease lease;
    private final Webhook hook;
    private final BooleanSupplier mayGoOn;
    private int failures;

    private record Attempt(Delivery delivery, Courier.Answer answer) {}

    Round(Precedent precedent, Courier courier, WebhookLease lease, BooleanSupplier mayGoOn) {
        access = precedent.access();
        subscriptions = precedent.subscriptions();
        clock = precedent.core().clock();
        this.courier = courier;
        this.lease = lease;
        this.mayGoOn = mayGoOn;
        hook = lease.webhook();
        failures = hook.failures();
    }

    void run() {
        try {
            long position = hook.position();
            while (mayGoOn.getAsBoolean() && redeliverQueued() && lease.due()) {
                long reached = deliverAfter(position);
                if (reached == position) {
                    return;
                }
                position = reached;
            }
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.UNAUTHENTICATED && refusal.kind() != Refusal.Kind.NOT_FOUND) {
                throw refusal;
            }
            lease.revoke();
        }
    }

    private boolean redeliverQueued() {
        for (var queued : lease.queued(REDELIVERIES)) {
            var attempt = attempt(queued.id(), queued.position());
            if (attempt.isEmpty() || !lease.complete(attempt.get().delivery)) {
                return false;
            }
        }
        return true;
    }

    /** Returns where to go on, or the same position if the round is over. */
    private long deliverAfter(long position) {
        var owner = owner();
        var given = hook.filter();
        var filter = subscriptions.filter(owner, given.project(), given.types(), given.query());
        List<Long> wanted;
        long through;
        try (var parcel = subscriptions.next(owner, filter, position)) {
            wanted = parcel.letters().stream()
                    .map(Subscriptions.Letter::position)
                    .toList();
            through = parcel.through();
        }
        for (long event : wanted) {
            if (!mayGoOn.getAsBoolean() || !deliver(event)) {
                return position;
            }
        }
        if (through > position) {
            lease.passOver(through);
            failures = 0;
        }
        // Chasing a busy log event by event would keep the database busy too.
        return through < owner.mark().position() ? through : position;
    }

    private boolean deliver(long position) {
        var attempt = attempt(0, position).orElse(null);
        if (attempt == null) {
            return false;
        }
        if (attempt.answer.outcome() == Delivery.Outcome.WITHHELD) {
            return true;
        }
        var next = Retries.after(attempt.answer, position, failures);
        failures = next.failures();
        return lease.record(attempt.delivery, next) && next.position() == position;
    }

    /** The event is read again for each attempt, with the rights and the text of that moment. Empty if it has to wait. */
    private Optional<Attempt> attempt(long id, long position) {
        try (var parcel = subscriptions.at(owner(), position)) {
            if (parcel.through() < position) {
                return Optional.empty();
            }
            var began = clock.instant();
            var answer = parcel.letters().stream()
                    .findFirst()
                    .map(letter -> courier.post(
                            URI.create(hook.url()),
                            Signatures.headers(hook.secret(), letter.id(), began, letter.json()),
                            letter.json()))
                    .orElseGet(() -> Courier.Answer.failed(Delivery.Outcome.WITHHELD));
            int millis = (int) Duration.between(began, clock.instant()).toMillis();
            return Optional.of(new Attempt(
                    new Delivery(id, position, began, answer.outcome(), answer.status(), millis, id > 0), answer));
        }
    }

    private Caller owner() {
        return access.holderOf(hook.owner()).orElseThrow(() -> Refusal.notFound("This token"));
    }
}
