package dev.precedent.cli.sync;

import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.Verb;
import dev.precedent.cli.importing.Tally;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Progress;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.threads.ProjectKeys;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sync",
        header = "Follow a project on GitHub, GitLab, Jira or Bugzilla.",
        customSynopsis = "precedent sync [OPTIONS] [TRACKER] PROJECT",
        description = "Imports what has changed since the last run, and goes on where an interrupted run stopped.",
        footer = {
            "",
            "Examples:",
            "  precedent sync https://github.com/OWNER/REPO --watch",
            "  precedent sync gitlab GROUP/PROJECT --site https://git.example.org --token-env MY_TOKEN",
            "  precedent sync jira KEY --site https://jira.example.org",
            "  precedent sync bugzilla PRODUCT --site https://bugs.example.org"
        })
public final class SyncVerb extends Verb {
    @Parameters(
            arity = "1..2",
            paramLabel = "[TRACKER] PROJECT",
            hideParamSyntax = true,
            description = "github, gitlab, jira or bugzilla, then the project's name or address.")
    List<String> words = List.of();

    @Option(
            names = "--site",
            paramLabel = "URL",
            description = "The tracker's address, unless it is github.com or gitlab.com.")
    @Nullable
    String site;

    @Option(
            names = {"-p", "--project"},
            paramLabel = "KEY",
            description = "The project to sync into. Default: named after the source.")
    @Nullable
    String project;

    @Option(
            names = "--token-env",
            paramLabel = "NAME",
            description =
                    "The environment variable with the tracker's token; for Jira Cloud, EMAIL:TOKEN. Default: GH_TOKEN or GITHUB_TOKEN for github.com, GITLAB_TOKEN for gitlab.com or GITLAB_HOST.")
    @Nullable
    String tokenVariable;

    @Option(
            names = "--key-in-query",
            description =
                    "Send Bugzilla's key in the address, for sites up to 5.2, which ignore the header. It then shows in their access logs.")
    boolean keyInQuery;

    @Option(
            names = {"-w", "--watch"},
            description = "Keep running, and look for changes at each interval.")
    boolean watch;

    @Option(names = "--interval", paramLabel = "SECONDS", description = "The pause between rounds. Default: 300.")
    int interval = 300;

    @Option(names = "--full", description = "Read everything again, not only what has changed.")
    boolean full;

    @Option(
            names = "--publish",
            description =
                    "Allow a source that needs a sign-in to go into a public project. Confidential issues and private comments still stay out.")
    boolean publish;

    public SyncVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) throws IOException {
        if (interval < 1) {
            throw Failure.usage("--interval must be at least 1");
        }
        Source source = Source.parse(words, site);
        String key = ProjectKeys.checked(project == null ? source.defaultProject() : project);
        var upstream = new Upstream(shell, source.api(), credentials(source));
        var checkpoint = new Checkpoint(
                shell.stateFolder(), api.url(), key, source.site().toString(), source.name());
        if (full) {
            checkpoint.startOver();
        }
        Exit first = round(api, source, upstream, key, checkpoint, true);
        while (watch) {
            shell.pause(Duration.ofSeconds(interval));
            try {
                round(api, source, upstream, key, checkpoint, false);
            } catch (Failure failure) {
                if (failure.exit() != Exit.UNAVAILABLE) {
                    throw failure;
                }
                shell.warn(Failure.describe(failure).lines().findFirst().orElse("") + "; trying again in " + interval
                        + " s.");
            }
        }
        return first;
    }

    private Exit round(Api api, Source source, Upstream upstream, String key, Checkpoint checkpoint, boolean first)
            throws IOException {
        var tally = new Tally(shell, false);
        var mirror = new Mirror(shell, api, key, tally, checkpoint, upstream.isSignedIn());
        Tracker tracker = source.open(upstream);
        if (mirror.isPublic() && upstream.isSignedIn() && !publish && !tracker.isPublic()) {
            throw new Failure(
                    Exit.REFUSED,
                    source.name() + " is private and the project " + key
                            + " is public. Choose a private project with --project, or allow this with --publish.");
        }
        try (var progress = new Progress(shell, "Syncing " + source.name() + ":", 0)) {
            new Round(tracker, mirror, checkpoint, progress).run();
        }
        if (first || !tally.isQuiet()) {
            print(
                    tally.json(),
                    () -> shell.say(
                            tally.isQuiet() && tally.issues() == 0 && !tally.hasSkipped()
                                    ? "Nothing has changed in " + source.name() + "."
                                    : tally.summary()));
        }
        if (tally.exit() != Exit.OK) {
            shell.warn("A rejected issue is tried again when it changes, or with --full.");
        }
        return tally.exit();
    }

    private Credentials credentials(Source source) {
        Optional<String> token = tokenVariable == null ? source.usualToken(shell) : shell.variable(tokenVariable);
        if (token.isEmpty()) {
            if (tokenVariable != null) {
                // The name is not repeated, in case it was the token itself.
                throw Failure.usage("--token-env takes the name of an environment variable, and that one is not set");
            }
            return Credentials.NONE;
        }
        Credentials inHeader = source.credentials(token.get());
        return keyInQuery && source.kind() == Source.Kind.BUGZILLA
                ? new Credentials(token.get(), Map.of(), "Bugzilla_api_key")
                : inHeader;
    }
}
