package dev.precedent.bench.faults;

import dev.precedent.harness.Cluster;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code faults} run. */
@Command(
        name = "faults",
        description =
                "Kills and cuts off two nodes, PostgreSQL and a Kafka broker under write load, and checks that nothing is lost.")
public final class FaultsCommand implements Callable<Integer> {
    @Option(names = "--writers", description = "For each node. Default: ${DEFAULT-VALUE}.")
    int writers = 4;

    @Option(
            names = "--pause",
            paramLabel = "MS",
            description = "Between one writer's writes. Default: ${DEFAULT-VALUE}.")
    int pauseMillis = 100;

    @Option(
            names = "--outage",
            paramLabel = "SECONDS",
            description = "How long each fault lasts at least. Default: ${DEFAULT-VALUE}.")
    int outageSeconds = 3;

    @Override
    public Integer call() throws IOException {
        try (var cluster = new Cluster()) {
            var plan =
                    new FaultRun.Plan(writers, Duration.ofMillis(pauseMillis), Duration.ofSeconds(outageSeconds), true);
            var findings = new FaultRun(cluster, plan, System.out).run();
            findings.forEach(finding ->
                    System.out.printf("%6d of %-6d %s%n", finding.wrong(), finding.looked(), finding.check()));
            return findings.stream().allMatch(finding -> finding.wrong() == 0) ? 0 : 1;
        }
    }
}
