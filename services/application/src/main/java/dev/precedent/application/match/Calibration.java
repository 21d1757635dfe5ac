package dev.precedent.application.match;

import dev.precedent.application.Core;
import dev.precedent.application.background.Backlog;
import dev.precedent.application.background.SpareTime;
import dev.precedent.application.background.Worker;
import dev.precedent.search.match.Model;
import dev.precedent.store.match.CalibrationRows;
import dev.precedent.store.state.IssueStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Fits the threshold for "likely" to this installation, by asking how sure the model is about a sample of its own issues.
 * It does so in spare time, and again when both the log and the number of issues have grown by a quarter.
 */
public final class Calibration implements Backlog, AutoCloseable {
    private static final int SAMPLE = 4_000;
    private static final int STRETCH = 2;
    private static final double GROWTH = 1.25;
    private static final Duration POLL = Duration.ofMillis(500);

    /** A few missing facts and embeddings change little, and under steady writes some always are missing. */
    private static final int TOLERATED_LAG = 100;

    private final String digest = Model.bundledDigest();
    private final Model model;
    private final Core core;
    private final Finder finder;
    private final Embeddings embeddings;
    private final SpareTime spareTime;
    private final LongSupplier searchLag;
    private final CalibrationRows rows;
    private final Worker worker;
    private volatile long calibratedAt;

    /** {@code searchLag} tells how many events reading and indexing are behind. */
    public Calibration(Core core, Finder finder, Embeddings embeddings, SpareTime spareTime, LongSupplier searchLag) {
        this.core = core;
        this.finder = finder;
        this.embeddings = embeddings;
        this.spareTime = spareTime;
        this.searchLag = searchLag;
        model = finder.shipped();
        rows = new CalibrationRows(core.database());
        worker = Worker.every(POLL, "calibration", this::keepUp);
    }

    @Override
    public String name() {
        return "calibrating";
    }

    @Override
    public long lag() {
        long head = core.watch().head();
        return head >= Math.max(Model.FEWEST_TO_CALIBRATE, calibratedAt * GROWTH) ? head - calibratedAt : 0;
    }

    @Override
    public boolean holdsUpSearch() {
        return false;
    }

    @Override
    public void close() {
        worker.close();
    }

    private void keepUp() {
        var last = adopt();
        if (lag() > 0 && Math.max(searchLag.getAsLong(), embeddings.lag()) <= TOLERATED_LAG) {
            long head = core.watch().head();
            int issues = finder.size(head);
            var next = new CalibrationRows.Row(head, last.issues(), last.threshold());
            if (issues >= Math.max(Model.FEWEST_TO_CALIBRATE, last.issues() * GROWTH)) {
                next = new CalibrationRows.Row(
                        head, issues, model.thresholdFor(certainties(finder.sample(SAMPLE, head), head)));
            }
            rows.put(digest, next);
            adopt();
        }
    }

    private CalibrationRows.Row adopt() {
        var row = rows.of(digest).orElse(new CalibrationRows.Row(0, 0, model.threshold()));
        finder.useThreshold(row.threshold());
        calibratedAt = row.position();
        return row;
    }

    private List<Float> certainties(List<Long> sample, long head) {
        var certainties = new ArrayList<Float>();
        for (int from = 0; from < sample.size(); from += STRETCH) {
            spareTime.await();
            core.store()
                    .forEach(
                            sample.subList(from, Math.min(sample.size(), from + STRETCH)),
                            IssueStore.Extent.WITHOUT_COMMENTS,
                            issue -> certainties.add(finder.certainty(issue, () -> embeddings.of(issue), head)));
        }
        return certainties;
    }
}
