package dev.precedent.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bench peers}. */
@Command(
        name = "peers",
        description = "Gitea, then Precedent, on the same issues, beside pgbench. Needs wrk, gitea and pgbench.")
public final class PeersCommand implements Callable<Integer> {
    @Parameters(paramLabel = "TRACKERS", description = "A folder of *.jsonl.gz in the thread format.")
    Path trackers = Path.of("");

    @Option(names = "--issues", description = "Default: ${DEFAULT-VALUE}.")
    int issues = 20_000;

    @Option(names = "--seconds", description = "The length of each run. Default: ${DEFAULT-VALUE}.")
    int seconds = 5;

    @Option(names = "--gitea", description = "The program. Default: ${DEFAULT-VALUE}.")
    String gitea = "gitea";

    private record Figures(
            double sustained,
            double restSeconds,
            double get,
            double search,
            double searchP99,
            double matchP99,
            double comment,
            double create,
            double megabytes,
            double start,
            long wrong) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        var corpus = Corpus.read(trackers);
        var time = Duration.ofSeconds(seconds);
        Figures theirs;
        Pgbench limit;
        try (var tracker = new GiteaTracker(gitea)) {
            theirs = run(tracker, corpus, time);
            limit = Pgbench.on(tracker.database(), time);
            System.err.println(limit);
        }
        Figures ours;
        try (var tracker = new PrecedentTracker()) {
            ours = run(tracker, corpus, time);
        }
        double imported;
        try (var tracker = new PrecedentTracker()) {
            imported = issues / (Programs.seconds(() -> tracker.importIssues(corpus, 0, issues, 0)) + tracker.drain());
        }
        print(ours, imported, theirs, limit);
        return ours.wrong + theirs.wrong == 0 ? 0 : 1;
    }

    private Figures run(Tracker tracker, Corpus corpus, Duration time) {
        var workload = new Workload(tracker, corpus, issues, time);
        double sustained = workload.seed();
        double rest = Programs.seconds(tracker::rest);
        double get = workload.get().rate();
        double search = workload.search(Load.CONNECTIONS).rate();
        double searchP99 = workload.search(1).p99();
        double matchP99 = tracker instanceof PrecedentTracker ? workload.match().p99() : 0;
        double comment = workload.comment().rate();
        double create = workload.create().rate();
        double megabytes = Programs.peakResidentMegabytes(tracker.pid());
        double start =
                Stream.generate(tracker::restart).limit(3).sorted().toList().get(1);
        var figures = new Figures(
                sustained, rest, get, search, searchP99, matchP99, comment, create, megabytes, start, workload.wrong());
        System.err.println(tracker.getClass().getSimpleName() + ": " + figures);
        return figures;
    }

    private void print(Figures ours, double imported, Figures theirs, Pgbench limit) {
        var table = new Table("Measure", "Precedent", "Gitea", "Ratio", "Target", "pgbench");
        table.row(
                "Create an issue, per second",
                ours.create,
                theirs.create,
                Table.times(ours.create / theirs.create),
                "20x",
                limit.inserts());
        table.row(
                "Add a comment, per second",
                ours.comment,
                theirs.comment,
                Table.times(ours.comment / theirs.comment),
                "20x",
                limit.inserts());
        table.row(
                "Get an issue, per second",
                ours.get,
                theirs.get,
                Table.times(ours.get / theirs.get),
                "20x",
                limit.selects());
        table.row(
                "Keyword search, 20 hits, per second",
                ours.search,
                theirs.search,
                Table.times(ours.search / theirs.search),
                "15x",
                "");
        table.row(
                "Created, read and searchable, per second",
                ours.sustained,
                theirs.sustained,
                Table.times(ours.sustained / theirs.sustained),
                "8x",
                "");
        table.row(
                "The same with vectors and suggestions, per second",
                issues / (issues / ours.sustained + ours.restSeconds),
                "",
                "",
                "",
                "");
        table.row(
                "Imported and searchable, per second",
                imported,
                theirs.sustained,
                Table.times(imported / theirs.sustained),
                "10x",
                "");
        table.row("Search, 1 connection, p99 ms", ours.searchP99, theirs.searchP99, "", "", "");
        table.row(
                "Match against Gitea's search, 1 connection, p99 ms",
                ours.matchP99,
                theirs.searchP99,
                Table.times(ours.matchP99 / theirs.searchP99),
                "at most 2x",
                "");
        table.row(
                "Start to ready, s",
                ours.start,
                theirs.start,
                Table.times(ours.start / theirs.start),
                "at most 3x",
                "");
        table.row("Peak resident memory, MB", ours.megabytes, theirs.megabytes, "", "512 MB heap", "");
        table.row("Wrong or lost answers", ours.wrong, theirs.wrong, "", "0", "");
    }
}
