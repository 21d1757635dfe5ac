package dev.precedent.cli.client;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Table;
import java.io.IOException;
import picocli.CommandLine.Option;

/** A verb whose answer is a table. */
public abstract class ListVerb extends Verb {
    @Option(names = "--csv", description = "Print CSV, for spreadsheets.")
    protected boolean csv;

    protected ListVerb(Shell shell) {
        super(shell);
    }

    /** Prints the answer as JSON, or its table as CSV, if either was asked for; otherwise for people. */
    protected final Exit print(JsonNode answer, Table table, Runnable forPeople) throws IOException {
        if (csv && json) {
            throw Failure.usage("choose --json or --csv, not both");
        }
        if (csv) {
            table.printCsv(shell);
            return Exit.OK;
        }
        return print(answer, forPeople);
    }

    protected final Exit printTable(JsonNode answer, Table table, String whenEmpty) throws IOException {
        return print(answer, table, () -> {
            if (answer.path("items").isEmpty()) {
                shell.warn(whenEmpty);
            } else {
                table.print(shell);
            }
        });
    }
}
