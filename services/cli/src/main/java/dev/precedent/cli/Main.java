package dev.precedent.cli;

import dev.precedent.cli.importing.ImportVerb;
import dev.precedent.cli.sync.SyncVerb;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Runs one client verb. */
public final class Main {
    private static final List<String> VERBS = List.of("import", "sync");

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(Shell.ofProcess(), arguments));
    }

    /** Returns the exit code. */
    public static int run(Shell shell, String... arguments) {
        try {
            // Picocli reads a verb's annotations when it is added, so only the verb that runs is added.
            boolean named = arguments.length > 0 && VERBS.contains(arguments[0]);
            return commandLine(shell, named ? List.of(arguments[0]) : VERBS).execute(arguments);
        } finally {
            shell.flush();
        }
    }

    private static CommandLine commandLine(Shell shell, List<String> verbs) {
        var line = new CommandLine(new Overview());
        for (String verb : verbs) {
            line.addSubcommand(verb, create(verb, shell));
        }
        return line.setOut(shell.out())
                .setErr(shell.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((problem, arguments) -> misused(shell, problem))
                .setExecutionExceptionHandler((problem, command, parsed) -> failed(shell, problem));
    }

    private static Object create(String verb, Shell shell) {
        return switch (verb) {
            case "import" -> new ImportVerb(shell);
            case "sync" -> new SyncVerb(shell);
 default -> throw new IllegalArgumentException(verb);
        };
    }

    private static int misused(Shell shell, ParameterException problem) {
        shell.warn("precedent: " + problem.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(problem, shell.err());
        shell.warn("See: " + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return Exit.USAGE.code();
    }

    private static int failed(Shell shell, Exception problem) {
        if (shell.variable("PRECEDENT_DEBUG").isPresent()) {
            problem.printStackTrace(shell.err());
        }
        if (problem instanceof Failure failure) {
            shell.warn("precedent: " + failure.getMessage());
            return failure.exit().code();
        }
        shell.warn("precedent: " + Failure.describe(problem) + "\nSet PRECEDENT_DEBUG=1 to see where this happened.");
        return Exit.REFUSED.code();
    }
}
