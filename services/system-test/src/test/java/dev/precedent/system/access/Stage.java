package dev.precedent.system.access;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.harness.Api;
import dev.precedent.harness.Inbox;
import dev.precedent.harness.NodeProcess;
import dev.precedent.harness.Patience;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A private project with a token for each kind of caller. It makes what the examples of routes.txt refer to. */
final class Stage implements AutoCloseable {
    /** Stands in the project's titles and in no request. */
    static final String PRIVATE_TEXT = "Quillwort";

    private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");

    private static final Pattern SUBJECT = Pattern.compile("sources\\?of=(\\w+)");

    private final Map<String, String> cookies = new HashMap<>();
    private final Api admin;
    private final Inbox inbox = new Inbox();
    private final String project;
    private final String word;
    private final long start;
    private final Map<String, String> tokens = new HashMap<>();

    Stage(NodeProcess node) throws IOException {
        admin = node.admin();
        start = admin.position();
        project = admin.newProject("private");
        word = "w" + project.replaceAll("\\d", "x");
        tokens.put("admin", node.adminToken());
        tokens.put("stranger", admin.newToken("user1", admin.newProject("private"), "maintainer"));
        List.of("reader", "reporter", "maintainer")
                .forEach(role -> tokens.put(role, admin.newToken(role + "1", project, role)));
        var log = "%1$s.c:7: %1$s_put: Assertion `%1$s_lanes > 0' failed.".formatted(word);
        var failing = Map.of("outcome", "fails", "components", List.of(Map.of("name", word, "version", "1.0.0")));
        admin.post(
                        admin.newIssue(project, PRIVATE_TEXT + " " + word + " stalls", log) + "/environment-reports",
                        failing)
                .ok();
        admin.awaitSearchable();
    }

    /** Null for the anonymous caller. */
    String token(String caller) {
        return tokens.get(caller);
    }

    /** Signing in or out ends the session that it is done with, and so needs a {@code fresh} one. */
    Api browser(String caller, boolean fresh) {
        var page = admin.anonymous()
                .with("Sec-Fetch-Site", "same-origin")
                .with("Content-Type", "application/x-www-form-urlencoded");
        Function<String, String> signIn = who -> page.fetch("POST", "/sign-in", "token=" + token(who))
                .header("Set-Cookie")
                .split(";", -1)[0];
        return token(caller) == null
                ? page
                : page.with("Cookie", fresh ? signIn.apply(caller) : cookies.computeIfAbsent(caller, signIn));
    }

    /** Fills the blanks of one request. What it names is made afresh, since an earlier request may have changed it. */
    UnaryOperator<String> filler(String caller) {
        var made = new HashMap<String, String>();
        return text -> BLANK.matcher(text.replaceAll("(comment|workaround|token|webhook)s/\\{id}", "$1s/{$1Id}"))
                .replaceAll(blank -> Matcher.quoteReplacement(value(blank.group(1), caller, made)));
    }

    @Override
    public void close() {
        for (var webhook : admin.get("/webhooks?limit=1000").ok().get("items")) {
            if (webhook.get("url").asText().startsWith(inbox.url())) {
                admin.send("DELETE", "/webhooks/" + webhook.get("id").asText(), null);
            }
        }
        inbox.close();
    }

    private String value(String name, String caller, Map<String, String> made) {
        return switch (name) {
            case "key", "otherKey" -> project;
            case "commentId", "post", "otherNumber" -> "1";
            case "word" -> word;
            case "start" -> Long.toString(start);
            case "inbox" -> inbox.url();
            case "token" -> tokens.getOrDefault(caller, "none");
            case "new", "provider" -> "n" + UUID.randomUUID();
            case "tokenId" ->
                admin.post("/tokens", Map.of("name", "bot1")).ok().get("id").asText();
            case "issue" -> "\"project\": \"" + project + "\", \"number\": " + value("number", caller, made);
            case "workaroundId" -> value("workaround", caller, made);
            case "subject" -> subject(value("number", caller, made));
            case "webhookId", "delivery" -> made.isEmpty() ? webhook(made).get(name) : made.get(name);
            default -> made.isEmpty() ? issue(made).get(name) : made.get(name);
        };
    }

    /** How the issue's page names its one fact, the workaround. */
    private String subject(String number) {
        var page = browser("admin", false).fetch("GET", "/projects/" + project + "/issues/" + number, null);
        return SUBJECT.matcher(page.text()).results().findFirst().orElseThrow().group(1);
    }

    private Map<String, String> issue(Map<String, String> made) {
        var issue = admin.newIssue(project, PRIVATE_TEXT, "");
        admin.post(issue + "/comments", Map.of("body", PRIVATE_TEXT)).ok();
        admin.post(issue + "/links", Map.of("kind", "caused-by", "number", 1)).ok();
        var workaround =
                admin.post(issue + "/workarounds", Map.of("text", "UCX_TLS=rc")).ok();
        made.put("number", issue.substring(issue.lastIndexOf('/') + 1));
        made.put("workaround", workaround.get("id").asText());
        made.put("fact", workaround.get("fact").asText());
        return made;
    }

    private Map<String, String> webhook(Map<String, String> made) {
        var id = admin.post("/webhooks", Map.of("url", inbox.url(), "project", project))
                .ok()
                .get("id")
                .asText();
        admin.post("/projects/" + project + "/issues/1/comments", Map.of("body", "Again"))
                .ok();
        Supplier<JsonNode> deliveries =
                () -> admin.get("/webhooks/" + id + "/deliveries").ok().get("items");
        Patience.until("the webhook has a delivery", () -> !deliveries.get().isEmpty());
        made.put("webhookId", id);
        made.put("delivery", deliveries.get().get(0).get("id").asText());
        return made;
    }
}
