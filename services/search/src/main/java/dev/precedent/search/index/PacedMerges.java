package dev.precedent.search.index;

import java.io.IOException;
import org.apache.lucene.index.ConcurrentMergeScheduler;
import org.apache.lucene.index.MergePolicy;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.RateLimitedIndexOutput;
import org.apache.lucene.store.RateLimiter;

/** Merges that can be held back between small pieces. One of a large index keeps a processor busy for many seconds. */
final class PacedMerges extends ConcurrentMergeScheduler {
    private static final long PIECE_BYTES = 32 << 10;

    private volatile Runnable betweenPieces = () -> {};

    void pace(Runnable step) {
        betweenPieces = step;
    }

    @Override
    public Directory wrapForMerge(MergePolicy.OneMerge merge, Directory directory) {
        return new FilterDirectory(super.wrapForMerge(merge, directory)) {
            @Override
            public IndexOutput createOutput(String name, IOContext context) throws IOException {
                return new RateLimitedIndexOutput(new Pieces(), in.createOutput(name, context));
            }
        };
    }

    private final class Pieces extends RateLimiter.SimpleRateLimiter {
        Pieces() {
            super(1);
        }

        @Override
        public long getMinPauseCheckBytes() {
            return PIECE_BYTES;
        }

        @Override
        public long pause(long bytes) {
            betweenPieces.run();
            return 0;
        }
    }
}
