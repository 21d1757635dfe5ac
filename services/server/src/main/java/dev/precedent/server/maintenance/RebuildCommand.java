package dev.precedent.server.maintenance;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code precedent rebuild}. */
@Command(name = "rebuild", description = "Repair stored state from the log. The service may run.")
public final class RebuildCommand implements Callable<Integer> {
    @Mixin
    Target target = new Target();

    @Override
    public Integer call() throws IOException {
        return target.existing(database -> Comparison.run(database, true));
    }
}
