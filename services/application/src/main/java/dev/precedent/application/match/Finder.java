package dev.precedent.application.match;

import dev.precedent.application.search.Indexer;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.search.embedding.Embedding;
import dev.precedent.search.match.Bounds;
import dev.precedent.search.match.Match;
import dev.precedent.search.match.Matcher;
import dev.precedent.search.match.Model;
import dev.precedent.search.match.Report;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Asks this node's index for a report's precedents. It checks no permissions beyond the bounds it is given. */
public final class Finder {
    private final Indexer indexer;
    private final Matcher matcher;
    private final Model model = Model.bundled();

    /**
     * A report and what to look for.
     *
     * @param position of the log, which the index should have reached
     */
    record Question(
            Report report,
            Supplier<Optional<Embedding>> embedding,
            Bounds bounds,
            Predicate<IssueKey> wanted,
            int limit,
            long position) {}

    public Finder(Indexer indexer, Embeddings embeddings) {
        this.indexer = indexer;
        matcher = new Matcher(embeddings.vectors());
    }

    Indexer.Answer<List<Match>> find(Question question) {
        return indexer.ask(
                question.position,
                index -> index.read(searcher -> matcher.compare(
                                searcher.getIndexReader(), question.report, question.embedding, question.bounds))
                        .best(model, question.wanted, question.limit));
    }
}
