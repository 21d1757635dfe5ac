package dev.precedent.cli.issues;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.Http;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.Verb;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Shell;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        header = "Open an issue.",
        description = "Without --body or --file, the text is read from standard input.",
        footer = {
            "",
            "Example:",
            "  ./solver 2>&1 | precedent new solver \"Crash at start-up\" -m \"Since today.\" -F -"
        })
public final class NewVerb extends Verb {
    @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's key.")
    String project = "";

    @Parameters(index = "1", paramLabel = "TITLE", description = "One line that says what goes wrong.")
    String title = "";

    @Mixin
    PostText text = new PostText();

    @Option(
            names = {"-l", "--label"},
            split = ",",
            paramLabel = "LABEL",
            description = "Labels to add.")
    List<String> labels = List.of();

    public NewVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) {
        ObjectNode request = Json.object().put("title", title).put("body", text.read(shell, ""));
        for (String label : labels) {
            request.withArrayProperty("labels").add(label);
        }
        JsonNode issue = api.post("/projects/" + Http.encode(project) + "/issues", request);
        var name = IssueName.of(issue);
        return print(issue, () -> shell.say("Opened " + name + "  " + api.url() + name.path()));
    }
}
