package dev.precedent.server.webhook;

import dev.precedent.application.Precedent;
import dev.precedent.application.webhook.Dispatcher;
import dev.precedent.application.webhook.Webhooks;
import dev.precedent.server.node.Environment;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Gives webhooks their way out, and sends them while the node runs. */
@Singleton
class WebhookSetup {
    private final Precedent precedent;
    private final HttpCourier courier;

    WebhookSetup(Precedent precedent, Vertx vertx) {
        this.precedent = precedent;
        courier = new HttpCourier(
                vertx, new AddressGuard(Environment.get(AddressGuard.SETTING).orElse("")));
    }

    @Produces
    @Singleton
    Webhooks webhooks() {
        return new Webhooks(precedent, courier::check);
    }

    void start(@Observes StartupEvent started) {
        precedent.stopWithNode(new Dispatcher(precedent, courier));
    }
}
