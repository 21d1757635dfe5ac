package dev.precedent.server;

import dev.precedent.server.demo.DemoCommand;
import dev.precedent.server.maintenance.BackupCommand;
import dev.precedent.server.maintenance.RebuildCommand;
import dev.precedent.server.maintenance.RestoreCommand;
import dev.precedent.server.maintenance.VerifyCommand;
import dev.precedent.server.node.ServeCommand;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.Objects;
import picocli.CommandLine;

/** The verbs that need the service's own code. All others are the command-line client's. */
@QuarkusMain
@CommandLine.Command(
        name = "precedent",
        subcommands = {
            ServeCommand.class,
            DemoCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            VerifyCommand.class,
            RebuildCommand.class
        },
        scope = CommandLine.ScopeType.INHERIT,
        usageHelpAutoWidth = true)
public final class Main {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr()
                            .println("precedent: "
                                    + Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
                    return 1;
                })
                .execute(arguments));
    }
}
