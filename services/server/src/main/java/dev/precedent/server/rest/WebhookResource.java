package dev.precedent.server.rest;

import dev.precedent.application.input.Listing;
import dev.precedent.application.webhook.Webhooks;
import dev.precedent.store.webhook.Delivery;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

@Path(Requests.API + "/webhooks")
@Tag(name = "Webhooks")
@Produces(MediaType.APPLICATION_JSON)
class WebhookResource {
    private final Webhooks webhooks;
    private final Requests requests;

    WebhookResource(Webhooks webhooks, Requests requests) {
        this.webhooks = webhooks;
        this.requests = requests;
    }

    @POST
    @ResponseStatus(201)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Have events posted to a URL, with this token's rights; the secret is shown once")
    public Webhooks.WebhookView createWebhook(@Context HttpServerRequest http, Webhooks.NewWebhook webhook) {
        return webhooks.create(requests.call(http), Requests.body(webhook));
    }

    @GET
    @Operation(summary = "List this token's webhooks, or for an administrator all")
    public Listing<Webhooks.WebhookView> listWebhooks(@Context HttpServerRequest http, @BeanParam Paging paging) {
        return webhooks.list(requests.caller(http), paging.after(), paging.limit(100));
    }

    @GET
    @Path("{id}")
    @Operation(summary = "Get a webhook (owner, administrator)")
    public Webhooks.WebhookView getWebhook(@Context HttpServerRequest http, @RestPath String id) {
        return webhooks.get(requests.caller(http), id);
    }

    @PATCH
    @Path("{id}")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Pause, resume, move or rewind a webhook (owner, administrator)")
    public Webhooks.WebhookView changeWebhook(
            @Context HttpServerRequest http, @RestPath String id, Webhooks.WebhookChange change) {
        return webhooks.change(requests.caller(http), id, Requests.body(change));
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Delete a webhook and its delivery log (owner, administrator)")
    public void deleteWebhook(@Context HttpServerRequest http, @RestPath String id) {
        webhooks.delete(requests.caller(http), id);
    }

    @GET
    @Path("{id}/deliveries")
    @Operation(summary = "List a webhook's attempts, newest first (owner, administrator)")
    public Listing<Delivery> listDeliveries(
            @Context HttpServerRequest http, @RestPath String id, @BeanParam Paging paging) {
        return webhooks.deliveries(requests.caller(http), id, paging.after(), paging.limit(100));
    }

    @POST
    @Path("{id}/deliveries/{delivery}/redeliveries")
    @ResponseStatus(202)
    @Operation(summary = "Send a delivery's event once more (owner, administrator)")
    public Delivery redeliver(@Context HttpServerRequest http, @RestPath String id, @RestPath long delivery) {
        return webhooks.redeliver(requests.call(http), id, delivery);
    }
}
