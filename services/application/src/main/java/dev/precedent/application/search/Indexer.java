package dev.precedent.application.search;

import dev.precedent.application.Core;
import dev.precedent.application.background.Backlog;
import dev.precedent.application.background.Worker;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.search.index.IssueIndex;
import dev.precedent.search.index.Rendering;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.apache.lucene.store.AlreadyClosedException;
import org.jspecify.annotations.Nullable;

/** This node's search index. It is opened in the background, and again whenever it or the log was damaged or replaced. */
public final class Indexer implements Backlog, AutoCloseable {
    /** How long a request waits for the index before it is answered from what there is. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final Duration CHECK_INTERVAL = Duration.ofMillis(200);

    private final Core core;
    private final Path folder;
    private final String catalog;
    private final Worker keeper;
    private volatile @Nullable IndexFollower follower;

    /**
     * What was found in the index.
     *
     * @param behind whether the index lacked events that the caller could have known of
     */
    public record Answer<T>(T value, boolean behind) {}

    /** {@code catalog} is its digest: with another catalog the index is rebuilt. */
    public Indexer(Core core, Path folder, String catalog) {
        this.core = core;
        this.folder = folder;
        this.catalog = catalog;
        keeper = Worker.every(CHECK_INTERVAL, "index-keeper", this::keepOpen);
    }

    /** Waits briefly for the index to reach a position, such as the caller's mark, and asks it. It checks no permission. */
    public <T> Answer<T> ask(long position, Function<IssueIndex, T> question) {
        try {
            var current = awaitOpen();
            boolean reached = current.progress().await(position, PATIENCE);
            return new Answer<>(ask(current, question), !reached);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.unavailable("The node is stopping");
        }
    }

    /** The issue as every reader sees it, if the index has it up to date. It never waits, and checks no permission. */
    public Optional<Rendering> rendering(IssueKey key) {
        var current = follower;
        if (current == null || current.spent()) {
            return Optional.empty();
        }
        try {
            return current.rendering(key);
        } catch (RuntimeException closedOrDamaged) {
            current.suspect();
            return Optional.empty();
        }
    }

    @Override
    public String name() {
        return "index";
    }

    @Override
    public long lag() {
        var current = follower;
        long done = current == null || current.spent() ? 0 : current.progress().clean();
        return Math.max(0, core.watch().head() - done);
    }

    @Override
    public boolean holdsUpSearch() {
        return true;
    }

    @Override
    public boolean ready() {
        var current = follower;
        return current != null && !current.spent() && current.built();
    }

    @Override
    public void close() throws IOException {
        keeper.close();
        closeFollower();
    }

    private IndexFollower awaitOpen() throws InterruptedException {
        for (long tries = PATIENCE.dividedBy(CHECK_INTERVAL); tries > 0; tries--) {
            var current = follower;
            if (current != null && !current.spent()) {
                return current;
            }
            Thread.sleep(CHECK_INTERVAL);
        }
        throw reopening();
    }

    private static <T> T ask(IndexFollower current, Function<IssueIndex, T> question) {
        try {
            return question.apply(current.index());
        } catch (Refusal refusal) {
            throw refusal;
        } catch (AlreadyClosedException closed) {
            throw reopening();
        } catch (RuntimeException failure) {
            current.suspect();
            throw failure;
        }
    }

    private static Refusal reopening() {
        return Refusal.unavailable("The search index is being opened. Try again in a moment");
    }

    private void keepOpen() throws IOException {
        var current = follower;
        if (current == null || current.spent()) {
            closeFollower();
            follower = IndexFollower.start(core, folder, catalog);
        }
    }

    private void closeFollower() throws IOException {
        var closing = follower;
        follower = null;
        if (closing != null) {
            closing.close();
        }
    }
}
