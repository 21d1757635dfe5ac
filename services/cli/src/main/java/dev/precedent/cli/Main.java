package dev.precedent.cli;

import dev.precedent.cli.admin.EventsVerb;
import dev.precedent.cli.admin.ProjectVerb;
import dev.precedent.cli.admin.TokenVerb;
import dev.precedent.cli.failures.ReportVerb;
import dev.precedent.cli.finding.CheckVerb;
import dev.precedent.cli.finding.MatchVerb;
import dev.precedent.cli.finding.SearchVerb;
import dev.precedent.cli.importing.ImportVerb;
import dev.precedent.cli.issues.CommentVerb;
import dev.precedent.cli.issues.LinkVerb;
import dev.precedent.cli.issues.NewVerb;
import dev.precedent.cli.issues.ShowVerb;
import dev.precedent.cli.issues.StatusVerb;
import dev.precedent.cli.sync.SyncVerb;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.threads.BadRecord;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Runs one client verb. */
public final class Main {
    static final List<String> VERBS = List.of(
            "new",
            "comment",
            "show",
            "search",
            "match",
            "check",
            "report",
            "status",
            "link",
            "events",
            "import",
            "sync",
            "project",
            "token",
            "completion");

    private Main() {}

    public static void main(String[] arguments) {
        // Picocli would search every jar for Groovy, and load java.sql and java.time for converters that no verb uses.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.exit(run(Shell.ofProcess(), arguments));
    }

    /** Returns the exit code. */
    public static int run(Shell shell, String... arguments) {
        try {
            // Picocli reads a verb's annotations when it is added, so only the verb that runs is added.
            boolean named = arguments.length > 0 && VERBS.contains(arguments[0]);
            String[] words =
                    named && arguments[0].equals("search") ? SearchVerb.withExclusionsAsWords(arguments) : arguments;
            return commandLine(shell, named ? List.of(arguments[0]) : VERBS).execute(words);
        } catch (OutOfMemoryError e) {
            shell.warn("precedent: out of memory. Split the input, or allow more with JAVA_TOOL_OPTIONS=-Xmx4g.");
            return Exit.REFUSED.code();
        } finally {
            shell.flush();
        }
    }

    static CommandLine commandLine(Shell shell, List<String> verbs) {
        var line = new CommandLine(new Overview());
        for (String verb : verbs) {
            line.addSubcommand(verb, create(verb, shell));
        }
        return configured(line, shell);
    }

    /** Gives a command the streams, messages and exit codes that all verbs share. */
    public static CommandLine configured(CommandLine line, Shell shell) {
        return line.setOut(shell.out())
                .setErr(shell.err())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, arguments) -> misused(shell, problem))
                .setExecutionExceptionHandler((problem, command, parsed) -> failed(shell, problem));
    }

    private static Object create(String verb, Shell shell) {
        return switch (verb) {
            case "new" -> new NewVerb(shell);
            case "comment" -> new CommentVerb(shell);
            case "show" -> new ShowVerb(shell);
            case "search" -> new SearchVerb(shell);
            case "match" -> new MatchVerb(shell);
            case "check" -> new CheckVerb(shell);
            case "report" -> new ReportVerb(shell);
            case "status" -> new StatusVerb(shell);
            case "link" -> new LinkVerb(shell);
            case "events" -> new EventsVerb(shell);
            case "import" -> new ImportVerb(shell);
            case "sync" -> new SyncVerb(shell);
            case "project" -> new ProjectVerb(shell);
            case "token" -> new TokenVerb(shell);
            case "completion" -> new Completion(shell);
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
        if (problem instanceof BadRecord) {
            shell.warn("precedent: " + Failure.describe(problem));
            return Exit.REFUSED.code();
        }
        if (problem instanceof Failure failure) {
            shell.warn("precedent: " + failure.getMessage());
            return failure.exit().code();
        }
        shell.warn("precedent: " + Failure.describe(problem) + "\nSet PRECEDENT_DEBUG=1 to see where this happened.");
        return Exit.REFUSED.code();
    }
}
