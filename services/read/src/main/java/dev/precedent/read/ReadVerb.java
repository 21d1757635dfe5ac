package dev.precedent.read;

import dev.precedent.cli.Main;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.catalog.Catalog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code precedent read}. */
@Command(
        name = "precedent read",
        description = "Show the facts in a file, and the words each was read from. Needs no server.",
        footer = "%nPRECEDENT_CATALOG names a folder of site components and platforms to read with.")
public final class ReadVerb implements Callable<Integer> {
    private final Shell shell;

    @Parameters(
            paramLabel = "FILE",
            description = "A log, a Markdown post, a thread as text, or threads in the thread format."
                    + " Standard input if there is none, or for -.")
    private List<String> files = List.of();

    @Option(
            names = {"-p", "--project"},
            description = "The project that it is about, to which versions with no name belong.")
    private String project = "";

    @Option(names = "--json", description = "Print one JSON object for each thread.")
    private boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private ReadVerb(Shell shell) {
        this.shell = shell;
    }

    public static void main(String[] arguments) {
        System.exit(run(Shell.ofProcess(), arguments));
    }

    static int run(Shell shell, String... arguments) {
        try {
            return Main.configured(new CommandLine(new ReadVerb(shell)), shell).execute(arguments);
        } finally {
            shell.flush();
        }
    }

    @Override
    public Integer call() throws IOException {
        if (files.isEmpty() && shell.isTerminal(0)) {
            throw Failure.usage("name a file, or pipe a log in");
        }
        var reader = new ThreadReader(catalog());
        boolean whole = true;
        for (var file : files.isEmpty() ? List.of("-") : files) {
            whole &= Discussions.read(shell, file, project, discussion -> {
                var report = new Report(discussion, reader.read(discussion));
                if (json) {
                    shell.out().println(Json.write(report.json()));
                } else {
                    report.print(shell);
                }
            });
        }
        return (whole ? Exit.OK : Exit.REFUSED).code();
    }

    private Catalog catalog() {
        try {
            return shell.variable("PRECEDENT_CATALOG")
                    .map(site -> Catalog.extendedBy(Path.of(site)))
                    .orElseGet(Catalog::bundled);
        } catch (IllegalArgumentException | UncheckedIOException e) {
            throw Failure.usage("PRECEDENT_CATALOG: " + e.getMessage());
        }
    }
}
