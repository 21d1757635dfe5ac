package dev.precedent.reader;

import dev.precedent.domain.Digests;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.ending.EndingReader;
import dev.precedent.reader.language.Phrases;
import dev.precedent.reader.learning.Model;
import dev.precedent.reader.learning.Scale;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.observation.StackReader;
import dev.precedent.reader.signature.Fingerprints;
import dev.precedent.reader.text.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the facts out of a thread. Thread-safe and deterministic. */
public final class ThreadReader {
    /** Raise this when a change to the code or to the signature files may read some thread differently. */
    private static final int RULES = 9;

    private static final Map<Model, Scale> BUNDLED =
            Stream.of(Model.values()).collect(Collectors.toMap(model -> model, model -> model.scale(model.bundled())));

    private final Catalog catalog;
    private final Map<Model, Scale> scales;
    private final String version;

    public ThreadReader(Catalog catalog) {
        this(catalog, BUNDLED);
    }

    private ThreadReader(Catalog catalog, Map<Model, Scale> scales) {
        this.catalog = catalog;
        this.scales = scales;
        var knowledge = Stream.of(
                        Phrases.FILES.stream(),
                        Stream.of(Model.values()).map(Model::bundled),
                        Stream.of(Words.FILE, MentionFinder.FILE, EndingReader.EXAMPLES))
                .flatMap(files -> files)
                .map(DataFile::text)
                .collect(Collectors.joining());
        version = RULES + "-" + Fingerprints.VERSION + "-"
                + Digests.sha256(catalog.digest() + knowledge).substring(0, 12);
    }

    /** A reader with other weights for one model, to try them out. */
    public ThreadReader with(Model model, DataFile weights) {
        var changed = new EnumMap<>(scales);
        changed.put(model, model.scale(weights));
        return new ThreadReader(catalog, changed);
    }

    /** Changes when the same thread may read differently. */
    public String version() {
        return version;
    }

    /** No post yields two findings with one key. */
    public List<Finding> read(Discussion discussion) {
        return reading(discussion).findings();
    }

    /** What the models are asked about a thread, to learn their weights from. */
    public Questions questions(Discussion discussion) {
        return reading(discussion).questions();
    }

    /** Every component and platform in a pasted module list, Spack spec, package list, tool output or sentence. */
    public Configuration readStack(String pasted) {
        return StackReader.read(pasted, catalog);
    }

    private Reading reading(Discussion discussion) {
        return new Reading(discussion, catalog, model -> Objects.requireNonNull(scales.get(model)));
    }
}
