package dev.precedent.server.node;

import dev.precedent.server.web.signin.SignInLink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code precedent serve}. */
@Command(
        name = "serve",
        description = "Run the service in the foreground, with its own PostgreSQL unless PRECEDENT_DB_URL names one.")
public final class ServeCommand implements Callable<Integer> {
    @Mixin
    Listening listening = new Listening();

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Holds the database and the index. Default: ${DEFAULT-VALUE}.")
    Path data = Environment.dataFolder();

    @Override
    public Integer call() throws IOException {
        Service.serve(data, listening, node -> {
            System.out.println("Precedent is listening on " + listening.url() + ", with its data in " + node.folder());
            SignInLink.print(node, listening);
            if (node.ownToken().isPresent()) {
                System.out.println(
                        "The administrator's token is in " + node.folder().resolve("admin-token"));
            }
        });
        return 0;
    }
}
