package dev.precedent.search.match;

import dev.precedent.search.embedding.Embedding;
import dev.precedent.search.embedding.Vectors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.jspecify.annotations.Nullable;

/** Finds the issues of an index that resemble a report. Safe for many threads. */
public final class Matcher {
    private final Vectors vectors;
    private final Map<IndexReader.CacheKey, Columns> segments = new ConcurrentHashMap<>();
    private @Nullable Census census;

    public Matcher(Vectors vectors) {
        this.vectors = vectors;
    }

    /**
     * Draws up the shortlist and compares the report with each issue on it.
     *
     * @param embedding the report's; asked for only after the text is searched, so that it can be computed meanwhile
     */
    public Findings compare(IndexReader reader, Report report, Supplier<Optional<Embedding>> embedding, Bounds bounds)
            throws IOException {
        var pool = new Pool(reader, columns(reader), report, bounds);
        Profile profile = Profile.of(report, report.at().toEpochMilli());
        var rarity = new Rarity(census(reader), pool.size());
        float[] text = TextScores.of(profile, pool, rarity);
        Embedding query = embedding.get().orElse(null);
        List<Candidate> candidates = Shortlist.of(pool, text, query, vectors);
        if (!candidates.isEmpty()) {
            Comparison.fill(candidates, report, profile, query, pool, rarity);
        }
        return new Findings(candidates, () -> new Reasons(report, rarity));
    }

    /** The ids of up to {@code count} issues of the index, spread evenly and the same on every node. */
    public List<Long> sample(IndexReader reader, int count) throws IOException {
        return columns(reader).stream()
                .flatMapToLong(segment -> Arrays.stream(segment.ids))
                .filter(id -> id != 0)
                .distinct()
                .boxed()
                .sorted(Comparator.comparingLong(id -> new SplittableRandom(id).nextLong()))
                .limit(count)
                .toList();
    }

    private List<Columns> columns(IndexReader reader) throws IOException {
        var all = new ArrayList<Columns>();
        for (LeafReaderContext leaf : reader.leaves()) {
            IndexReader.CacheHelper core = leaf.reader().getCoreCacheHelper();
            Columns columns = segments.get(core.getKey());
            if (columns == null) {
                columns = new Columns(leaf.reader(), vectors);
                if (segments.put(core.getKey(), columns) == null) {
                    core.addClosedListener(segments::remove);
                }
            }
            all.add(columns);
        }
        return all;
    }

    private synchronized Census census(IndexReader reader) throws IOException {
        if (census == null || !census.describes(reader)) {
            census = new Census(reader);
        }
        return census;
    }
}
