package dev.precedent.cli.client;

import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the token for a server. */
final class Tokens {
    private Tokens() {}

    /** PRECEDENT_TOKEN or, for a server on this machine only, the administrator's token that it left for its owner. */
    static Optional<String> find(Shell shell, URI server) {
        Optional<String> given = shell.variable("PRECEDENT_TOKEN");
        if (given.isPresent()) {
            return Optional.of(Http.credential(given.get(), "PRECEDENT_TOKEN"));
        }
        if (!Http.isLoopback(server)) {
            return Optional.empty();
        }
        Path data = Path.of(shell.variable("PRECEDENT_DATA")
                .orElse(shell.folder("XDG_DATA_HOME", ".local/share").toString()));
        for (Path file : List.of(
                shell.stateFolder().resolve("port-" + server.getPort() + ".token"), data.resolve("admin-token"))) {
            if (Files.isReadable(file)) {
                try {
                    return Optional.of(Http.credential(Files.readString(file).strip(), file.toString()));
                } catch (IOException e) {
                    throw new Failure(Exit.DENIED, "cannot read " + file + ": " + Failure.describe(e));
                }
            }
        }
        return Optional.empty();
    }
}
