package dev.precedent.search.index;

import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.knowledge.Issue;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFileNames;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentReader;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.LockObtainFailedException;
import org.apache.lucene.util.IORunnable;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The issues in a folder of Lucene files, one document each. Any thread may read and write. Whatever is in the folder is
 * thrown away unless it is intact and was made from the same log in the same way.
 */
public final class IssueIndex implements Closeable {
    /** Raise it when documents, tokens, cards or renderings change. Every node then rebuilds its index. */
    private static final int FORMAT = 5;

    private static final System.Logger LOG = System.getLogger(IssueIndex.class.getName());
    private static final String EDITION = "edition";
    private static final String POSITION = "position";
    private static final int BUFFER_MEGABYTES = 32;
    private static final int SEGMENTS_PER_TIER = 4;
    private static final Duration MERGE_POLL = Duration.ofMillis(50);

    /** Work done with a borrowed searcher, which must not outlive it. */
    public interface Reading<T> {
        T with(IssueSearcher searcher) throws IOException;
    }

    private final Directory directory;
    private final IndexWriter writer;
    private final SearcherManager searchers;
    private final Vocabulary vocabulary;
    private final String edition;
    private final PacedMerges merging = new PacedMerges();

    /** Nobody may see, or commit, a large issue's deletion without its successor. */
    private final ReadWriteLock replacing = new ReentrantReadWriteLock();

    private volatile long position;

    private IssueIndex(Path folder, Vocabulary vocabulary, String edition) throws IOException {
        this.vocabulary = vocabulary;
        this.edition = edition;
        directory = FSDirectory.open(folder);
        IndexWriter opened = null;
        try {
            opened = new IndexWriter(directory, configuration().setMergeScheduler(merging));
            writer = opened;
            position = committedPosition();
            searchers = new SearcherManager(writer, new Searchers());
        } catch (IOException | RuntimeException failure) {
            IOUtils.closeWhileHandlingException(opened, directory);
            throw failure;
        }
    }

    /**
     * Opens the index, or starts an empty one at position 0.
     *
     * @param epoch of the log
     * @param recipe names everything else that documents depend on, such as the catalog
     */
    public static IssueIndex open(Path folder, Vocabulary vocabulary, String epoch, String recipe) throws IOException {
        var edition = "format " + FORMAT + ", epoch " + epoch + ", recipe " + recipe;
        try {
            return new IssueIndex(folder, vocabulary, edition);
        } catch (LockObtainFailedException inUse) {
            throw inUse;
        } catch (IOException | RuntimeException unusable) {
            LOG.log(System.Logger.Level.WARNING, "Rebuilding the search index in {0}: {1}", folder, unusable);
            erase(folder);
            return new IssueIndex(folder, vocabulary, edition);
        }
    }

    /** Deletes a closed index. */
    public static void erase(Path folder) throws IOException {
        try (var directory = FSDirectory.open(folder)) {
            for (var file : directory.listAll()) {
                if (file.startsWith("_") || file.contains(IndexFileNames.SEGMENTS)) {
                    directory.deleteFile(file);
                }
            }
        }
    }

    /** Adds or replaces an issue, which must hold its comments. */
    public void put(Issue issue) {
        put(issue, none -> null);
    }

    /** The same, with its rendering, if there is one, to keep until the issue is put again. */
    public void put(Issue issue, Function<Issue, @Nullable Rendering> rendering) {
        try {
            writer.updateDocuments(Fields.id(issue.head().id()), documentOf(issue, rendering));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The same, in a segment that is built aside: a refresh has to wait for every document that is half put. */
    public void putLarge(Issue issue) {
        try (var aside = new ByteBuffersDirectory()) {
            try (var builder = new IndexWriter(aside, configuration().setCommitOnClose(true))) {
                builder.addDocuments(documentOf(issue, none -> null));
            }
            replacing.writeLock().lock();
            try {
                writer.deleteDocuments(Fields.id(issue.head().id()));
                writer.addIndexes(aside);
            } catch (IOException | RuntimeException failure) {
                writer.rollback();
                throw failure;
            } finally {
                replacing.writeLock().unlock();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Merges call this between small pieces of their work, and it may hold them back. */
    public void paceMerges(Runnable giveWay) {
        merging.pace(giveWay);
    }

    public boolean uncommitted() {
        return writer.hasUncommittedChanges();
    }

    /** Checks the checksums of all files in use. */
    public void verify() {
        read(searcher -> verified(searcher.getIndexReader()));
    }

    /** Where to go on from: every event up to here has been put. */
    public long position() {
        return position;
    }

    /** Makes what was put durable, and records that it covers the log up to {@code position}. */
    public synchronized void commit(long position) throws IOException {
        writer.setLiveCommitData(
                Map.of(EDITION, edition, POSITION, Long.toString(position)).entrySet());
        betweenReplacements(writer::commit);
        this.position = position;
    }

    /** Makes what was put visible, without waiting for the disk. */
    public void refresh() throws IOException {
        betweenReplacements(searchers::maybeRefreshBlocking);
    }

    /** Lends the current searcher. */
    public <T> T read(Reading<T> reading) {
        try {
            var searcher = searchers.acquire();
            try {
                return reading.with((IssueSearcher) searcher);
            } finally {
                searchers.release(searcher);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Rewrites the files that hold documents replaced so far, so that their text is gone. Writes may go on meanwhile. */
    public void purge() throws IOException, InterruptedException {
        // A merge that was under way carries replaced documents into its result. The second round removes those.
        for (int round = 0; round < 2; round++) {
            var left = segmentsWithDeletions();
            while (!left.isEmpty()) {
                writer.forceMergeDeletes(false);
                Thread.sleep(MERGE_POLL);
                left.retainAll(segmentsWithDeletions());
            }
        }
        synchronized (this) {
            commit(position);
        }
        writer.deleteUnusedFiles();
    }

    /** Drops whatever was not committed. */
    @Override
    public void close() throws IOException {
        IOUtils.close(searchers, writer, directory);
    }

    /** An issue that cannot be indexed is left out until it changes again: trying for ever would stop all others. */
    private List<Document> documentOf(Issue issue, Function<Issue, @Nullable Rendering> rendering) throws IOException {
        try {
            return List.of(IssueDocument.of(issue, rendering.apply(issue), vocabulary));
        } catch (RuntimeException fault) {
            LOG.log(System.Logger.Level.ERROR, issue.key().label() + " is left out of the search index", fault);
            return List.of();
        }
    }

    private void betweenReplacements(IORunnable work) throws IOException {
        replacing.readLock().lock();
        try {
            work.run();
        } finally {
            replacing.readLock().unlock();
        }
    }

    private static IndexReader verified(IndexReader reader) throws IOException {
        for (var leaf : reader.leaves()) {
            leaf.reader().checkIntegrity();
        }
        return reader;
    }

    private Set<String> segmentsWithDeletions() throws IOException {
        refresh();
        return read(searcher -> searcher.getLeafContexts().stream()
                .map(leaf -> (SegmentReader) leaf.reader())
                .filter(SegmentReader::hasDeletions)
                .map(SegmentReader::getSegmentName)
                .collect(Collectors.toCollection(HashSet::new)));
    }

    private long committedPosition() throws IOException {
        if (!DirectoryReader.indexExists(directory)) {
            return 0;
        }
        try (var reader = DirectoryReader.open(directory)) {
            var recorded = reader.getIndexCommit().getUserData();
            if (!edition.equals(recorded.get(EDITION))) {
                throw new IOException("it is of " + recorded.get(EDITION) + " instead of " + edition);
            }
            verified(reader);
            return Long.parseLong(recorded.getOrDefault(POSITION, "0"));
        }
    }

    private static IndexWriterConfig configuration() {
        // Few segments, since a search pays for each.
        var merges =
                new TieredMergePolicy().setSegmentsPerTier(SEGMENTS_PER_TIER).setForceMergeDeletesPctAllowed(0);
        return new IndexWriterConfig(new IssueAnalyzer())
                .setRAMBufferSizeMB(BUFFER_MEGABYTES)
                .setMergePolicy(merges)
                .setMaxFullFlushMergeWaitMillis(0)
                .setCommitOnClose(false);
    }
}
