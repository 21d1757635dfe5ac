package dev.precedent.cli;

import dev.precedent.cli.terminal.Exit;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The top-level help, which also lists the verbs that the launcher runs by other means. */
@Command(
        name = "precedent",
        synopsisSubcommandLabel = "VERB",
        description = "Has anyone seen this failure, does it hit my stack, and what gets around it?",
        commandListHeading = "%nTalk to a server (PRECEDENT_URL, PRECEDENT_TOKEN):%n",
        footer = {
            "",
            "Run a server:",
            "  serve       Run the service in the foreground.",
            "  demo        Serve example threads from a scratch folder.",
            "  read        Show the facts in a file, with no server.",
            "  backup      Write the database to an archive.",
            "  restore     Load a backup into an empty database.",
            "  verify      Check the stored state against the event log.",
            "  rebuild     Build the stored state again from the event log.",
            "",
            "In a source checkout:",
            "  test        Run the whole test suite.",
            "  dist        Build the release archive.",
            "  bench       Run a benchmark or a fault run.",
            "",
            "precedent VERB --help explains a verb."
        })
final class Overview implements Callable<Integer> {
    @Spec
    @Nullable
    CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    boolean version;

    @Override
    public Integer call() {
        CommandLine line = Objects.requireNonNull(spec).commandLine();
        if (version) {
            line.getOut().println("precedent " + Overview.class.getPackage().getImplementationVersion());
        } else {
            line.usage(line.getOut());
        }
        return Exit.OK.code();
    }
}
