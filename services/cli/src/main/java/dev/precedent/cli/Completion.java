package dev.precedent.cli;

import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "completion",
        header = "Print a completion script for bash and zsh.",
        footer = {"", "Example:", "  source <(precedent completion)"})
final class Completion implements Callable<Integer> {
    private final Shell shell;

    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash or zsh; one script serves both.")
    String name = "bash";

    Completion(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        if (!name.equals("bash") && !name.equals("zsh")) {
            throw Failure.usage("there is completion for bash and zsh");
        }
        CommandLine line = Main.commandLine(shell, Main.VERBS);
        for (String verb : List.of("serve", "demo", "read", "backup", "restore", "verify", "rebuild")) {
            line.addSubcommand(verb, CommandLine.Model.CommandSpec.create());
        }
        shell.out().print(AutoComplete.bash("precedent", line));
        return Exit.OK.code();
    }
}
