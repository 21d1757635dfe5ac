package dev.precedent.reader;

import dev.precedent.domain.Digests;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.ending.EndingReader;
import dev.precedent.reader.language.Phrases;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.observation.StackReader;
import dev.precedent.reader.signature.Fingerprints;
import dev.precedent.reader.text.Words;
import dev.precedent.reader.workaround.Judge;
import dev.precedent.reader.workaround.Trail;
import dev.precedent.reader.workaround.Weights;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the facts out of a thread. Thread-safe and deterministic. */
public final class ThreadReader {
    /** Raise this when a change to the code or to the signature files may read some thread differently. */
    private static final int RULES = 8;

    private static final Judge BUNDLED_JUDGE = new Judge(new Weights(Weights.FILE));

    private final Catalog catalog;
    private final Judge judge;
    private final String version;

    public ThreadReader(Catalog catalog) {
        this(catalog, BUNDLED_JUDGE);
    }

    /** A reader with other weights, to try them out. */
    public ThreadReader(Catalog catalog, Judge judge) {
        this.catalog = catalog;
        this.judge = judge;
        var knowledge = Stream.concat(
                        Phrases.FILES.stream(),
                        Stream.of(Words.FILE, MentionFinder.FILE, Weights.FILE, EndingReader.EXAMPLES))
                .map(DataFile::text)
                .collect(Collectors.joining());
        version = RULES + "-" + Fingerprints.VERSION + "-"
                + Digests.sha256(catalog.digest() + knowledge).substring(0, 12);
    }

    /** Changes when the same thread may read differently. */
    public String version() {
        return version;
    }

    /** No post yields two findings with one key. */
    public List<Finding> read(Discussion discussion) {
        return new Reading(discussion, catalog).findings(judge);
    }

    /** What the thread says of each thing that may be a workaround, to learn the weights from. */
    public List<Trail> trails(Discussion discussion) {
        return new Reading(discussion, catalog).trails();
    }

    /** Every component and platform in a pasted module list, Spack spec, package list, tool output or sentence. */
    public Configuration readStack(String pasted) {
        return StackReader.read(pasted, catalog);
    }
}
