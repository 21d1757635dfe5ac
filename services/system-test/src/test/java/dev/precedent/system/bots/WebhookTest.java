package dev.precedent.system.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import dev.precedent.harness.Api;
import dev.precedent.harness.Inbox;
import dev.precedent.harness.Patience;
import dev.precedent.system.Json;
import dev.precedent.system.SharedCluster;
import dev.precedent.system.SharedNode;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebhookTest {
    private final Api admin = SharedCluster.get().admin(0);
    private final String project = admin.newProject("private");
    private final JsonNode token = admin.post(
                    "/tokens", Map.of("name", "bot1", "grants", List.of(Map.of("project", project, "role", "reader"))))
            .ok();
    private final Api bot = SharedCluster.get().admin(1).as(token.get("token").asText());
    private Inbox inbox;

    @BeforeEach
    void listen() throws IOException {
        inbox = new Inbox();
    }

    @AfterEach
    void stop() {
        revoke();
        inbox.close();
    }

    @Test
    void theSpecificationsOwnLibraryVerifiesARequest() throws Exception {
        var created = create(inbox.url() + "/in?x=%20", Map.of());
        admin.newIssue(project, "Größer 🐛", "");

        var request = await(inbox, 1).getFirst();
        var verifier = new Webhook(created.get("secret").asText());
        verifier.verify(request.body(), request.headers());
        assertThatThrownBy(() -> verifier.verify(request.body() + " ", request.headers()))
                .isInstanceOf(WebhookVerificationException.class);
        assertThat(request.target()).isEqualTo("/in?x=%20");
        assertThat(bot.get(path(created)).ok().get("secret").isNull()).isTrue();
        assertThat(admin.as(admin.newToken("bot2", project, "maintainer"))
                        .get(path(created))
                        .status())
                .isEqualTo(404);
    }

    @Test
    void aQueryIsAskedOnceTheTextIsRead() {
        create(inbox.url(), Map.of("query", "affects:ucx@1.19", "types", List.of("issue.opened")));
        admin.newIssue(project, "Older", "It hangs with UCX 1.16.0.");
        admin.newIssue(project, "Newer", "It hangs with UCX 1.19.1.");

        await(inbox, 1);
        assertThat(Json.rows(inbox.events(), "data/title")).containsExactly("Newer");
    }

    @Test
    void aFailureIsRetriedInOrderAndLoggedAndCanBeSentAgainAsItStandsNow() {
        var refusals = new AtomicInteger(1);
        inbox.answer(exchange -> refusals.getAndDecrement() > 0 ? 503 : 200);
        var hook = path(create(inbox.url(), Map.of("types", List.of("issue.opened"))));
        var issue = admin.newIssue(project, "One", "The password is hunter2hunter2");
        admin.newIssue(project, "Two", "");

        assertThat(log(hook, 3)).containsExactly("delivered 200", "delivered 200", "rejected 503");
        assertThat(Json.rows(inbox.events(), "data/title")).containsExactly("One", "One", "Two");

        admin.post(issue + "/redactions", Map.of("text", "hunter2hunter2")).ok();
        var retried = bot.with("Idempotency-Key", "again");
        assertThat(retried.post(hook + "/deliveries/1/redeliveries", "").status())
                .isEqualTo(202);
        assertThat(retried.post(hook + "/deliveries/1/redeliveries", "")
                        .ok()
                        .get("id")
                        .asInt())
                .isEqualTo(4);
        var requests = await(inbox, 4);
        assertThat(requests.getLast().headers().get("webhook-id"))
                .isEqualTo(requests.getFirst().headers().get("webhook-id"));
        assertThat(requests.getLast().body()).contains("The password is").doesNotContain("hunter2");
    }

    @Test
    void goneSwitchesItOffAndItResumesWhereItStopped() {
        inbox.answer(exchange -> 410);
        var hook = path(create(inbox.url(), Map.of()));
        admin.newIssue(project, "One", "");
        awaitState(hook, "gone");

        inbox.answer(exchange -> 204);
        bot.send("PATCH", hook, Map.of("active", true)).ok();
        await(inbox, 2);
        assertThat(Json.rows(inbox.events(), "data/title")).containsExactly("One", "One");
    }

    @Test
    void aRedirectIsNotFollowed() throws IOException {
        try (var elsewhere = new Inbox()) {
            inbox.answer(exchange -> {
                exchange.getResponseHeaders().set("Location", elsewhere.url());
                return 307;
            });
            var hook = path(create(inbox.url(), Map.of()));
            admin.newIssue(project, "One", "");

            assertThat(log(hook, 1)).containsOnly("rejected 307");
            assertThat(elsewhere.requests()).isEmpty();
        }
    }

    @Test
    void theCertificateMustBeForTheHostInTheUrl() throws Exception {
        try (var secure = Inbox.withTls(SharedCluster.get().certificate())) {
            var right = path(create(secure.url(), Map.of()));
            var wrong = path(create(secure.url().replace("127.0.0.1", "localhost"), Map.of()));
            admin.newIssue(project, "One", "");

            assertThat(log(right, 1)).containsOnly("delivered 204");
            assertThat(log(wrong, 1)).containsOnly("tls-failed null");
        }
    }

    @Test
    void aReceiverThatHangsHoldsUpNoOtherAndARevokedTokenEndsItsWebhooks() {
        var released = new CompletableFuture<Integer>();
        inbox.answer(exchange -> exchange.getRequestURI().getPath().equals("/slow") ? released.join() : 204);
        var slow = path(create(inbox.url() + "/slow", Map.of("types", List.of("issue.opened"))));
        var quick = path(create(inbox.url() + "/quick", Map.of("types", List.of("issue.opened"))));
        List.of("One", "Two", "Three").forEach(title -> admin.newIssue(project, title, ""));

        assertThat(log(quick, 3)).containsOnly("delivered 204");
        await(inbox, 4);
        revoke();
        released.complete(204);
        awaitState(slow, "revoked");
        assertThat(inbox.requests())
                .filteredOn(request -> request.target().equals("/slow"))
                .allMatch(request -> request.body().contains("One"));
    }

    @Test
    void byDefaultLoopbackIsRefusedWhenItIsNamedAndWhenItIsAboutToBeCalled() throws SQLException {
        var strict = SharedNode.admin();
        for (var url : List.of(inbox.url(), inbox.url().replace("127.0.0.1", "localhost"))) {
            assertThat(strict.post("/webhooks", Map.of("url", url)).text())
                    .contains("private or loopback", "PRECEDENT_WEBHOOK_ALLOW");
        }

        // As if the name had resolved to a public address when the webhook was made.
        var watched = strict.newProject("private");
        try (var database = SharedNode.get().connect();
                var insert = database.prepareStatement("""
                        insert into webhooks (id, owner, url, secret, filter, created_at, state, position)
                        values ('rebound', 'admin', ?, 'whsec_AAAA', ?, now(), 'active', 0)""")) {
            insert.setString(1, inbox.url());
            insert.setString(2, "{\"project\": \"" + watched + "\", \"types\": []}");
            insert.execute();
        }
        strict.newIssue(watched, "One", "");
        strict.newProject("private");
        Patience.until(
                "it was tried",
                () -> !strict.get("/webhooks/rebound/deliveries")
                        .ok()
                        .get("items")
                        .isEmpty());
        assertThat(strict.get("/webhooks/rebound/deliveries")
                        .ok()
                        .at("/items/0/outcome")
                        .asText())
                .isEqualTo("address-refused");
        assertThat(inbox.requests()).isEmpty();
        assertThat(strict.send("DELETE", "/webhooks/rebound", null).status()).isEqualTo(204);
    }

    private JsonNode create(String url, Map<String, Object> more) {
        var request = new HashMap<>(more);
        request.putAll(Map.of("url", url, "project", project));
        return bot.post("/webhooks", request).ok();
    }

    private void revoke() {
        admin.send("DELETE", "/tokens/" + token.get("id").asText(), null);
    }

    private List<String> log(String hook, int count) {
        Patience.until(
                count + " attempts are logged",
                () -> admin.get(hook + "/deliveries").ok().get("items").size() >= count);
        return Json.rows(admin.get(hook + "/deliveries").ok().get("items"), "outcome", "status");
    }

    private void awaitState(String hook, String state) {
        Patience.until(
                "it is " + state,
                () -> admin.get(hook).ok().get("state").asText().equals(state));
    }

    private static String path(JsonNode created) {
        return "/webhooks/" + created.get("id").asText();
    }

    private static List<Inbox.Request> await(Inbox inbox, int count) {
        Patience.until(count + " requests have arrived", () -> inbox.requests().size() >= count);
        return inbox.requests();
    }
}
