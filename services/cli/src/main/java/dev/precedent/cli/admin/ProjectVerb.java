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
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "project",
        header = "List and create projects, and set who may read them.",
        customSynopsis = {
            "precedent project [list] [--json | --csv]",
            "       precedent project create KEY [--public]",
            "       precedent project set KEY (--public | --private)"
        })
public final class ProjectVerb extends ListVerb {
    @Parameters(index = "0", arity = "0..1", paramLabel = "ACTION", description = "list (the default), create or set.")
    String action = "list";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "KEY",
            description = "Lower-case letters, digits, '.', '_' and '-'.")
    String key = "";

    @Option(names = "--public", description = "Anyone may read it, without a token.")
    boolean makePublic;

    @Option(names = "--private", description = "Only tokens with a grant may read it. The default for a new project.")
    boolean makePrivate;

    public ProjectVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) throws IOException {
        if (action.equals("list")) {
            return list(api);
        }
        boolean create = action.equals("create");
        if (key.isEmpty()
                || (makePublic && makePrivate)
                || !(create || (action.equals("set") && (makePublic || makePrivate)))) {
            throw Failure.usage(
                    "use `project list`, `project create KEY [--public]` or `project set KEY --public|--private`");
        }
        ObjectNode request = Json.object().put("visibility", makePublic ? "public" : "private");
        JsonNode project = create
                ? api.post("/projects", request.put("key", key))
                : api.send("PATCH", "/projects/" + Http.encode(key), request);
        return print(
                project,
                () -> shell.say(
                        create
                                ? "Created the " + Json.text(project, "visibility") + " project " + key + "."
                                : key + " is now " + Json.text(project, "visibility") + "."));
    }

    private Exit list(Api api) throws IOException {
        ArrayNode projects = api.all("/projects");
        var table = new Table("KEY", "VISIBILITY", "CREATED");
        for (JsonNode project : projects) {
            table.row(Json.text(project, "key"), Json.text(project, "visibility"), Describe.time(project, "createdAt"));
        }
        return printTable(
                Json.object().set("items", projects),
                table,
                "No projects to show. `precedent project create KEY` or `precedent import` makes one.");
    }
}
