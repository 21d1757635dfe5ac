package dev.precedent.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.Http;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.ListVerb;
import dev.precedent.cli.issues.Describe;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Table;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "token",
        header = "List, create and revoke tokens.",
        customSynopsis = {
            "precedent token [list] [--json | --csv]",
            "       precedent token create NAME (--grant PROJECT:ROLE... | --admin) [--days N]",
            "       precedent token revoke ID"
        },
        description = "A new token is shown once. It alone goes to standard output.",
        footer = {"", "Example:", "  TOKEN=$(precedent token create ci-bot --grant solver:reporter)"})
public final class TokenVerb extends ListVerb {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "ACTION",
            description = "list (the default), create or revoke.")
    String action = "list";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NAME|ID",
            description = "The new token's name, which signs its posts, or the id of one to revoke.")
    String subject = "";

    @Option(
            names = {"-g", "--grant"},
            split = ",",
            paramLabel = "PROJECT:ROLE",
            description = "A role in a project: reader, reporter or maintainer.")
    List<String> grants = List.of();

    @Option(names = "--admin", description = "Allow everything.")
    boolean admin;

    @Option(names = "--days", paramLabel = "N", description = "Let it expire after this many days.")
    @Nullable
    Integer days;

    public TokenVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) throws IOException {
        if (action.equals("list")) {
            return list(api);
        }
        if (action.equals("create") && !subject.isEmpty() && (admin || !grants.isEmpty())) {
            return create(api);
        }
        if (action.equals("revoke") && !subject.isEmpty()) {
            api.delete("/tokens/" + Http.encode(subject));
            return print(Json.object().put("revoked", subject), () -> shell.say("Revoked the token " + subject + "."));
        }
        throw Failure.usage("use `token list`, `token create NAME --grant PROJECT:ROLE` or `token revoke ID`");
    }

    private Exit create(Api api) {
        ObjectNode request = Json.object().put("name", subject).put("admin", admin);
        ArrayNode granted = request.putArray("grants");
        for (String grant : grants) {
            String[] parts = grant.split("[:=]", -1);
            if (parts.length != 2) {
                throw Failure.usage("write a grant as PROJECT:ROLE, as in solver:reporter");
            }
            granted.addObject().put("project", parts[0]).put("role", parts[1]);
        }
        if (days != null) {
            request.put("expiresAt", Instant.now().plus(Duration.ofDays(days)).toString());
        }
        JsonNode token = api.post("/tokens", request);
        return print(token, () -> {
            shell.say(Json.text(token, "token"));
            shell.warn("Created the token " + Json.text(token, "id") + " for " + subject
                    + ". It is not shown again; use it as PRECEDENT_TOKEN.");
        });
    }

    private Exit list(Api api) throws IOException {
        ArrayNode tokens = api.all("/tokens");
        var table = new Table("ID", "NAME", "GRANTS", "CREATED", "EXPIRES", "REVOKED");
        for (JsonNode token : tokens) {
            var rights = new StringJoiner(", ");
            token.path("grants")
                    .forEach(grant -> rights.add(Json.text(grant, "project") + ":" + Json.text(grant, "role")));
            table.row(
                    Json.text(token, "id"),
                    Json.text(token, "name"),
                    token.path("admin").asBoolean() ? "admin" : rights.toString(),
                    Describe.time(token, "createdAt"),
                    Describe.time(token, "expiresAt"),
                    Describe.time(token, "revokedAt"));
        }
        return printTable(
                Json.object().set("items", tokens),
                table,
                "No tokens yet. `precedent token create NAME --grant PROJECT:ROLE` makes one.");
    }
}
