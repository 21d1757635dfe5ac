package dev.precedent.cli.importing;

import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.Verb;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Progress;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.threads.ProjectKeys;
import dev.precedent.cli.threads.Times;
import java.io.File;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        header = "Import exports of other trackers.",
        description = {
            "Reads GitHub (REST and gh), GitLab, Jira (JSON and CSV), Bugzilla (XML and JSON) and Bitbucket exports, the thread format and plain-text threads, also inside folders and .zip, .tar, .gz and .bz2 files. Importing again adds only what changed."
        },
        footer = {"", "Example:", "  precedent import --project solver issues.json comments/"})
public final class ImportVerb extends Verb {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Files, folders or archives; - is standard input.")
    List<File> files = List.of();

    @Option(
            names = {"-p", "--project"},
            paramLabel = "KEY",
            description = "Put everything into this project. Default: the one that each issue's source names.")
    @Nullable
    String project;

    @Option(
            names = {"-n", "--dry-run"},
            description = "Show what would change, and change nothing.")
    boolean dryRun;

    @Option(
            names = "--dates",
            paramLabel = "ORDER",
            description = "day-first or month-first, for a CSV file whose dates could be either.")
    String dates = "";

    @Option(
            names = "--time-zone",
            paramLabel = "ZONE",
            description = "The zone of a CSV file's times, such as Europe/Berlin. Default: UTC.")
    String zone = "UTC";

    public ImportVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) throws IOException {
        var times = new Times(zone(), dateOrder());
        var tally = new Tally(shell, dryRun);
        try (var gathering = new Gathering(tally, project == null ? null : ProjectKeys.checked(project))) {
            // Better to hear of a wrong address or token now than after a large export has been read.
            api.get("/status");
            new Inputs(shell, times, gathering)
                    .read(files.stream().map(File::getPath).toList());
            try (var progress = new Progress(shell, "Importing", gathering.size())) {
                var uploader = new Uploader(api, tally, progress::advance);
                gathering.drain(uploader::add);
                uploader.flush();
            }
        }
        if (tally.issues() == 0 && tally.exit() == Exit.OK) {
            tally.reject(
                    files.getFirst().getPath(), "no issues were found; `precedent import --help` lists what is read");
        }
        print(tally.json(), () -> shell.say(tally.summary()));
        return tally.exit();
    }

    private ZoneId zone() {
        try {
            return ZoneId.of(zone).normalized();
        } catch (DateTimeException e) {
            throw Failure.usage("--time-zone takes a name such as Europe/Berlin, or an offset such as +02:00");
        }
    }

    private Times.Order dateOrder() {
        return switch (dates) {
            case "" -> Times.Order.UNKNOWN;
            case "day-first" -> Times.Order.DAY_FIRST;
            case "month-first" -> Times.Order.MONTH_FIRST;
            default -> throw Failure.usage("--dates takes day-first or month-first");
        };
    }
}
