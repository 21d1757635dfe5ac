package dev.precedent.server.maintenance;

import dev.precedent.store.backup.Archive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code precedent verify}. */
@Command(name = "verify", description = "Compare stored state with a replay of the log. The service may run.")
public final class VerifyCommand implements Callable<Integer> {
    @Mixin
    Target target = new Target();

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Check this backup's checksums instead.")
    @Nullable
    Path file;

    @Override
    public Integer call() throws IOException {
        if (file == null) {
            return target.existing(database -> Comparison.run(database, false));
        }
        try (var archive = Archive.open(file)) {
            System.out.println(file + " is intact: " + archive.manifest().position() + " events, as of "
                    + archive.manifest().createdAt() + ".");
        }
        return 0;
    }
}
