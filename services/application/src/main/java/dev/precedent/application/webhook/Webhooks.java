package dev.precedent.application.webhook;

import dev.precedent.application.Core;
import dev.precedent.application.Precedent;
import dev.precedent.application.access.Access;
import dev.precedent.application.access.Call;
import dev.precedent.application.access.Caller;
import dev.precedent.application.feed.Feed;
import dev.precedent.application.feed.Subscriptions;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.Listing;
import dev.precedent.application.input.Required;
import dev.precedent.domain.Refusal;
import dev.precedent.store.embedded.Secrets;
import dev.precedent.store.log.Change;
import dev.precedent.store.webhook.Delivery;
import dev.precedent.store.webhook.Webhook;
import dev.precedent.store.webhook.WebhookRows;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Creates and manages webhooks. One belongs to the token that made it, and administrators see them all. */
public final class Webhooks {
    private static final int MOST_PER_TOKEN = 100;

    private final Core core;
    private final Access access;
    private final Subscriptions subscriptions;
    private final Consumer<URI> guard;

    /** Without {@code after} it begins with the next event. */
    public record NewWebhook(
            @Required @Nullable String url,
            @Nullable String project,
            @Nullable List<String> types,
            @Nullable String query,
            @Nullable String after) {}

    /** Absent fields stay as they are. {@code after} rewinds it or skips ahead. */
    public record WebhookChange(
            @Nullable String url,
            @Nullable Boolean active,
            @Nullable String after) {}

    /**
     * A webhook as its owner sees it.
     *
     * @param secret only in the answer that creates it
     * @param position everything up to here is delivered or passed over
     * @param retryAt when the next event, which failed, is tried again
     */
    public record WebhookView(
            String id,
            @Nullable String secret,
            String owner,
            String url,
            @Nullable String project,
            List<String> types,
            @Nullable String query,
            Instant createdAt,
            Webhook.State state,
            long position,
            int failures,
            @Nullable Instant retryAt) {
        static WebhookView of(Webhook hook, @Nullable String secret) {
            var filter = hook.filter();
            return new WebhookView(
                    hook.id(),
                    secret,
                    hook.owner(),
                    hook.url(),
                    filter.project(),
                    filter.types(),
                    filter.query(),
                    hook.createdAt(),
                    hook.state(),
                    hook.position(),
                    hook.failures(),
                    hook.failures() > 0 && hook.state() == Webhook.State.ACTIVE ? hook.dueAt() : null);
        }
    }

    /** {@code guard} throws a refusal for a target that this service would not connect to. */
    public Webhooks(Precedent precedent, Consumer<URI> guard) {
        core = precedent.core();
        access = precedent.access();
        subscriptions = precedent.subscriptions();
        this.guard = guard;
    }

    public WebhookView create(Call call, NewWebhook request) {
        var caller = call.caller();
        caller.requireSignedIn();
        var owner = caller.identity().id();
        if (access.holderOf(owner).isEmpty()) {
            throw new Refusal(
                    Refusal.Kind.FORBIDDEN,
                    null,
                    "A webhook outlives a sign-in, so it needs a token from POST /tokens");
        }
        var query = Input.optionalText("query", request.query, Input.MAX_NOTE);
        subscriptions.filter(caller, request.project, request.types, query);
        var filter = new Webhook.Filter(request.project, Objects.requireNonNullElse(request.types, List.of()), query);
        var url = target(request.url);
        long position = start(caller, Objects.requireNonNullElse(request.after, Feed.NOW));
        var id = core.ledger()
                .write(Change.interactive(call.once(String.class, request), transaction -> {
                    if (WebhookRows.list(transaction.sql(), owner, "", MOST_PER_TOKEN)
                                    .size()
                            == MOST_PER_TOKEN) {
                        throw Refusal.conflict("A token may have " + MOST_PER_TOKEN + " webhooks; delete one first");
                    }
                    var hook = new Webhook(
                            Secrets.random(8),
                            owner,
                            url,
                            Signatures.newSecret(),
                            filter,
                            transaction.now(),
                            Webhook.State.ACTIVE,
                            position,
                            0,
                            transaction.now());
                    WebhookRows.insert(transaction.sql(), hook);
                    return hook.id();
                }))
                .result();
        var created = owned(caller, id);
        return WebhookView.of(created, created.secret());
    }

    public WebhookView get(Caller caller, String id) {
        return WebhookView.of(owned(caller, id), null);
    }

    public Listing<WebhookView> list(Caller caller, @Nullable String after, int limit) {
        caller.requireSignedIn();
        var owner = caller.identity().admin() ? null : caller.identity().id();
        var from = Objects.requireNonNullElse(Input.optionalName("after", after), "");
        var hooks = core.database().with(sql -> WebhookRows.list(sql, owner, from, limit + 1));
        return Listing.of(hooks.stream().map(hook -> WebhookView.of(hook, null)).toList(), limit, WebhookView::id);
    }

    /** Any change also ends the wait for a retry. */
    public WebhookView change(Caller caller, String id, WebhookChange request) {
        owned(caller, id);
        var url = request.url == null ? null : target(request.url);
        var state = request.active == null ? null : request.active ? Webhook.State.ACTIVE : Webhook.State.PAUSED;
        Long position = request.after == null ? null : start(caller, request.after);
        core.database().with(sql -> WebhookRows.change(sql, id, url, state, position));
        return get(caller, id);
    }

    public void delete(Caller caller, String id) {
        owned(caller, id);
        core.ledger().write(Change.interactive(null, transaction -> WebhookRows.delete(transaction.sql(), id)));
    }

    /** Newest first. */
    public Listing<Delivery> deliveries(Caller caller, String id, @Nullable String after, int limit) {
        owned(caller, id);
        long last = after == null ? Long.MAX_VALUE : Input.number("after", after, 1, Long.MAX_VALUE) - 1;
        return Listing.of(
                core.database().with(sql -> WebhookRows.deliveries(sql, id, last, limit + 1)), limit, Delivery::id);
    }

    /** Queues one more attempt at an earlier delivery's event. */
    public Delivery redeliver(Call call, String id, long delivery) {
        var hook = owned(call.caller(), id);
        if (hook.state() != Webhook.State.ACTIVE) {
            throw Refusal.conflict("This webhook is " + hook.state().id() + "; make it active first");
        }
        long position = logged(id, delivery).position();
        long queued = core.ledger()
                .write(Change.interactive(
                        call.once(Long.class, id, delivery),
                        transaction -> WebhookRows.queueRedelivery(transaction.sql(), id, position)
                                .orElseThrow(Webhooks::missing)
                                .id()))
                .result();
        return logged(id, queued);
    }

    private Delivery logged(String id, long number) {
        return core.database().with(sql -> WebhookRows.deliveries(sql, id, number, 1)).stream()
                .filter(delivery -> delivery.id() == number)
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("Delivery " + number));
    }

    private Webhook owned(Caller caller, String id) {
        caller.requireSignedIn();
        var checked = Input.name("id", id);
        return core.database()
                .with(sql -> WebhookRows.find(sql, checked))
                .filter(hook -> caller.identity().admin()
                        || hook.owner().equals(caller.identity().id()))
                .orElseThrow(Webhooks::missing);
    }

    private String target(@Nullable String given) {
        var url = Input.unmaskedUrl("url", given);
        try {
            var parsed = new URI(url).parseServerAuthority();
            if (parsed.getHost() == null || parsed.getPort() == 0 || parsed.getPort() > 65_535) {
                throw Refusal.invalid("url", "needs a host and, if it has a port, one from 1 to 65535");
            }
            if (parsed.getUserInfo() != null) {
                throw Refusal.invalid("url", "must not hold a user or password; check the signature instead");
            }
            guard.accept(parsed);
            return parsed.toASCIIString();
        } catch (URISyntaxException e) {
            throw Refusal.invalid("url", "is not a URL: " + e.getReason());
        }
    }

    private static long start(Caller caller, String cursor) {
        return Math.min(Feed.positionOf(caller, cursor), caller.mark().position());
    }

    private static Refusal missing() {
        return Refusal.notFound("This webhook");
    }
}
