package dev.precedent.cli.issues;

import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.Verb;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "comment",
        header = "Comment on an issue.",
        description = "Without text or --file, the comment is read from standard input.",
        footer = {"", "Example:", "  precedent comment ucx#12 \"UCX_RNDV_THRESH=8192 works for us on 1.16.0\""})
public final class CommentVerb extends Verb {
    @Parameters(index = "0", paramLabel = "ISSUE", description = IssueName.HELP)
    String issue = "";

    @Parameters(index = "1..*", paramLabel = "TEXT", description = "The comment.")
    List<String> words = List.of();

    @Mixin
    PostText text = new PostText();

    public CommentVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) {
        var name = IssueName.resolve(issue, api);
        String body = text.read(shell, String.join(" ", words));
        if (body.isBlank()) {
            throw Failure.usage("the comment is empty; type it after the issue, name a --file or pipe it in");
        }
        return print(
                api.post(name.path() + "/comments", Json.object().put("body", body)),
                () -> shell.say("Commented on " + name + "  " + api.url() + name.path()));
    }
}
