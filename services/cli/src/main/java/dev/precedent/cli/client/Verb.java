package dev.precedent.cli.client;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Shell;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/** What the verbs that talk to a server share. */
public abstract class Verb implements Callable<Integer> {
    protected final Shell shell;

    @Option(names = "--json", description = "Print JSON, for scripts.")
    protected boolean json;

    protected Verb(Shell shell) {
        this.shell = shell;
    }

    protected abstract Exit run(Api api) throws IOException;

    @Override
    public final Integer call() throws IOException {
        return run(new Api(shell)).code();
    }

    /** Prints an answer as JSON if that was asked for, and for people otherwise. */
    protected final Exit print(JsonNode answer, Runnable forPeople) {
        if (json) {
            shell.out().println(Json.write(answer));
        } else {
            forPeople.run();
        }
        return Exit.OK;
    }
}
