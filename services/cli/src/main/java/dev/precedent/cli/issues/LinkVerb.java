package dev.precedent.cli.issues;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.Verb;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Shell;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "link",
        header = "Link two issues, so that they share workarounds and evidence.",
        footer = {"", "Examples:", "  precedent link solver#4 caused-by ucx#12", "  precedent link solver#4 none ucx#12"
        })
public final class LinkVerb extends Verb {
    @Parameters(index = "0", paramLabel = "ISSUE", description = IssueName.HELP)
    String issue = "";

    @Parameters(
            index = "1",
            paramLabel = "KIND",
            description =
                    "duplicate-of (in one project; closes the issue), same-failure, caused-by, unrelated (dismisses a suggestion), or none to remove the link.")
    String kind = "";

    @Parameters(index = "2", paramLabel = "OTHER", description = "The other issue.")
    String other = "";

    public LinkVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) {
        var from = IssueName.resolve(issue, api);
        var to = IssueName.resolve(other, api);
        if (kind.equals("none")) {
            api.delete(from.path() + "/links/" + to.project() + "/" + to.number());
            return print(
                    api.get(from.path()), () -> shell.say("Removed the link between " + from + " and " + to + "."));
        }
        JsonNode linked = api.post(
                from.path() + "/links",
                Json.object().put("kind", kind).put("project", to.project()).put("number", to.number()));
        return print(linked, () -> shell.say("Linked: " + from + " " + kind + " " + to + "."));
    }
}
