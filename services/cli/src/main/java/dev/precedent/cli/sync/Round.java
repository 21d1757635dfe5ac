package dev.precedent.cli.sync;

import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Progress;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One pass over what has changed in a tracker. Progress is saved every few issues. */
final class Round {
    private static final int FETCHES_A_STEP = 20;
    private static final int MAX_PAGES_WITHOUT_NEWS = 1000;

    private final Tracker tracker;
    private final Mirror mirror;
    private final Checkpoint checkpoint;
    private final Progress progress;
    private final Set<String> handled = new HashSet<>();

    Round(Tracker tracker, Mirror mirror, Checkpoint checkpoint, Progress progress) {
        this.tracker = tracker;
        this.mirror = mirror;
        this.checkpoint = checkpoint;
        this.progress = progress;
    }

    /**
     * Asks anew from the last time seen rather than for page 2, 3 and so on: an issue that changes meanwhile
     * moves to the end of the list, and would shift another onto a page that has been read. The tracker's own
     * paging is used to get past many issues with one time.
     */
    void run() throws IOException {
        Instant from = checkpoint.reached();
        Tracker.Page page = tracker.page(changedSince(from.minus(Checkpoint.OVERLAP)));
        Instant started = page.time();
        Optional<Instant> lastRound = checkpoint.lastRound();
        checkpoint.setLastRound(lastRound.orElse(started));
        int pagesWithoutNews = 0;
        while (true) {
            pagesWithoutNews = store(
                            page.issues().stream()
                                    .filter(issue -> !checkpoint.has(issue))
                                    .toList(),
                            page.time())
                    ? 0
                    : pagesWithoutNews + 1;
            if (page.next().isEmpty()) {
                break;
            }
            if (pagesWithoutNews > MAX_PAGES_WITHOUT_NEWS) {
                throw new Failure(
                        Exit.UNAVAILABLE,
                        "the tracker's list of issues never ends. Running sync again later goes on where it stopped.");
            }
            Instant last =
                    page.issues().isEmpty() ? from : page.issues().getLast().updated();
            page = tracker.page(
                    last.isAfter(from) ? changedSince(last) : page.next().get());
            from = last.isAfter(from) ? last : from;
        }
        if (lastRound.isPresent()) {
            for (Tracker.Listed issue :
                    tracker.withCommentsEditedSince(lastRound.get().minusSeconds(1))) {
                if (isNews(issue)) {
                    mirror.store(tracker, List.of(issue));
                }
            }
        }
        checkpoint.setLastRound(started);
        checkpoint.save();
    }

    /** Starts a second early, so that it does not matter whether the tracker's bound is inclusive. */
    private URI changedSince(Instant time) {
        return tracker.changedSince(Instant.ofEpochSecond(Math.max(0, time.getEpochSecond() - 1)));
    }

    private boolean isNews(Tracker.Listed issue) {
        return handled.add(issue.id() + " " + issue.updated());
    }

    private boolean store(List<Tracker.Listed> listed, Instant fetched) throws IOException {
        List<Tracker.Listed> news = listed.stream().filter(this::isNews).toList();
        for (int at = 0; at < news.size(); ) {
            List<Tracker.Listed> step = firstStep(news.subList(at, news.size()));
            at += step.size();
            if (mirror.store(tracker, step)) {
                checkpoint.advance(step, fetched);
                checkpoint.save();
            }
            progress.advance(step.size());
        }
        return !news.isEmpty();
    }

    /** A step is bounded by the requests that an interruption would waste. */
    private List<Tracker.Listed> firstStep(List<Tracker.Listed> issues) {
        int count = 0;
        for (int fetches = 0; count < issues.size() && fetches < FETCHES_A_STEP; count++) {
            fetches += tracker.isComplete(issues.get(count)) ? 0 : 1;
        }
        return issues.subList(0, count);
    }
}
