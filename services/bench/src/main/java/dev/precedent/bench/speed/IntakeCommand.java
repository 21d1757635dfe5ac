package dev.precedent.bench.speed;

import dev.precedent.harness.Api;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench intake}. */
@Command(
        name = "intake",
        description = "Sixteen bots report one failure again and again, each time from a new configuration.")
public final class IntakeCommand implements Callable<Integer> {
    private static final int BOTS = 16;
    private static final int ROUNDS = 5;
    private static final int READS = 201;

    @Option(names = "--reports", description = "Default: ${DEFAULT-VALUE}.")
    int reports = 100_000;

    @Override
    public Integer call() {
        try (var tracker = new PrecedentTracker()) {
            var api = tracker.api();
            var project = "/projects/" + Corpus.project(0);
            var table = new Table("Reports so far", "Reports per second", "Get, median ms", "Issue, KB");
            int each = reports / ROUNDS;
            for (int round = 0; round < ROUNDS; round++) {
                int from = round * each;
                double seconds = Programs.seconds(() -> report(api, project, from, from + each));
                double[] reads = IntStream.range(0, READS)
                        .mapToDouble(n -> Programs.seconds(() -> api.get(project + "/issues/1")))
                        .sorted()
                        .toArray();
                double size = api.get(project + "/issues/1").text().length() / 1_000.0;
                table.row((double) (from + each), each / seconds, reads[READS / 2] * 1_000, size);
            }
            var issues = api.get(project + "/issues").ok().path("items");
            return issues.size() == 1 && issues.at("/0/occurrences/total").asInt() == each * ROUNDS ? 0 : 1;
        }
    }

    private static void report(Api api, String project, int from, int to) {
        try (var bots = Executors.newFixedThreadPool(BOTS)) {
            IntStream.range(from, to)
                    .mapToObj(job -> CompletableFuture.runAsync(() -> api.post(project + "/failures", run(job)), bots))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
    }

    private static Map<String, Object> run(int job) {
        return Map.of(
                "log",
                "[node%d:%d] solver: halo.c:88: pack_faces: Assertion `ghost_cells <= halo_capacity' failed."
                        .formatted(job % 500, job),
                "components",
                List.of(Map.of("name", "solver", "version", "2.0." + job), Map.of("name", "ucx", "version", "1.16.0")));
    }
}
