package dev.precedent.bench;

import dev.precedent.bench.faults.FaultsCommand;
import dev.precedent.bench.matching.MatchingCommand;
import dev.precedent.bench.matching.TrainMatchingCommand;
import dev.precedent.bench.reading.ReadingCommand;
import dev.precedent.bench.speed.IntakeCommand;
import dev.precedent.bench.speed.InterfacesCommand;
import dev.precedent.bench.speed.PeersCommand;
import dev.precedent.bench.speed.ScaleCommand;
import picocli.CommandLine;

/** {@code precedent bench}. */
@CommandLine.Command(
        name = "precedent bench",
        description =
                "Benchmarks, fault runs, evaluation and training. Each exits non-zero if anything was lost or wrong.",
        subcommands = {
            PeersCommand.class,
            ScaleCommand.class,
            InterfacesCommand.class,
            FaultsCommand.class,
            IntakeCommand.class,
            ReadingCommand.class,
            MatchingCommand.class,
            TrainMatchingCommand.class,
        })
public final class Bench {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Bench() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Bench()).execute(arguments));
    }
}
