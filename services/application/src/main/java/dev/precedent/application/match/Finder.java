package dev.precedent.application.match;

import dev.precedent.application.search.Indexer;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.search.embedding.Embedding;
import dev.precedent.search.index.IssueIndex;
import dev.precedent.search.match.Bounds;
import dev.precedent.search.match.Findings;
import dev.precedent.search.match.Match;
import dev.precedent.search.match.Matcher;
import dev.precedent.search.match.Model;
import dev.precedent.search.match.Report;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Asks this node's index for a report's precedents. It checks no permissions beyond the bounds it is given. */
public final class Finder {
    private final Indexer indexer;
    private final Matcher matcher;
    private final Model shipped = Model.bundled();
    private volatile Model model = shipped;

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
        return indexer.ask(question.position, index -> best(index, question));
    }

    List<Match> findInBackground(Question question) {
        return askAt(question.position, index -> best(index, question));
    }

    /** How near a stored issue comes to having a likely hit among those that were filed or imported before it. */
    float certainty(Issue issue, Supplier<Optional<Embedding>> embedding, long position) {
        var bounds = Bounds.earlierThan(issue.head().id());
        return askAt(
                position,
                index -> compare(index, Report.of(issue), embedding, bounds).certainty(model));
    }

    int size(long position) {
        return askAt(
                position,
                index -> index.read(searcher -> searcher.getIndexReader().numDocs()));
    }

    List<Long> sample(int count, long position) {
        return askAt(position, index -> index.read(searcher -> matcher.sample(searcher.getIndexReader(), count)));
    }

    Model shipped() {
        return shipped;
    }

    void useThreshold(float threshold) {
        model = shipped.withThreshold(threshold);
    }

    /** For background work, which is left for later if the index has not come that far. */
    private <T> T askAt(long position, Function<IssueIndex, T> question) {
        var answer = indexer.ask(position, question);
        if (answer.behind()) {
            throw new CancellationException("The search index is behind");
        }
        return answer.value();
    }

    private List<Match> best(IssueIndex index, Question question) {
        return compare(index, question.report, question.embedding, question.bounds)
                .best(model, question.wanted, question.limit);
    }

    private Findings compare(IssueIndex index, Report report, Supplier<Optional<Embedding>> embedding, Bounds bounds) {
        return index.read(searcher -> matcher.compare(searcher.getIndexReader(), report, embedding, bounds));
    }
}
