package dev.precedent.bench.matching;

import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.Head;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.Progress;
import dev.precedent.domain.issue.Summary;
import dev.precedent.domain.issue.Upstream;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.search.embedding.Embedding;
import dev.precedent.search.embedding.Gist;
import dev.precedent.search.embedding.Vectors;
import dev.precedent.search.match.Bounds;
import dev.precedent.search.match.Candidate;
import dev.precedent.search.match.Feature;
import dev.precedent.search.match.MatchFields;
import dev.precedent.search.match.Matcher;
import dev.precedent.search.match.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/** Reads, indexes and embeds a dataset as the service does, and asks the service's matcher its questions. */
final class Replay implements AutoCloseable {
    private static final ThreadReader READER = new ThreadReader(Catalog.bundled());
    private static final Author REPORTER = new Author("reporter", false);

    /** A dataset of families is small, so each of its questions is put under this many conditions. */
    private static final int FAMILY_VARIATIONS = 6;

    private static final int NEAR_MISSES = 4;

    /** About this many of a history's novel reports are put under another condition too. */
    private static final double VARIED_NOVELS = 1500;

    /** Novel reports are many, and only their nearest candidates matter. */
    private static final int NOVEL_ROWS = 24;

    private final Dataset dataset;
    private final EmbeddingCache embeddings;
    private final Directory directory = new ByteBuffersDirectory();
    private final DirectoryReader index;
    private final Matcher matcher;
    private final Matcher trailing;
    private final Random random = new Random(1);

    /** The issues that came nearest when the current question was put as it stands. */
    private List<Integer> nearest = List.of();

    Replay(Dataset dataset, Path work) throws IOException {
        this.dataset = dataset;
        embeddings = new EmbeddingCache(work.resolve(dataset.name() + ".vectors"));
        build();
        index = DirectoryReader.open(directory);
        var all = new Vectors();
        var half = new Vectors();
        for (int id = 0; id < dataset.entries().size(); id++) {
            Dataset.Entry entry = dataset.entries().get(id);
            Embedding embedding = embeddings.of(Gist.of(entry.title(), entry.body()));
            all.put(id, embedding);
            if (random.nextBoolean()) {
                half.put(id, embedding);
            }
        }
        matcher = new Matcher(all);
        trailing = new Matcher(half);
    }

    private void build() throws IOException {
        try (var writer = new IndexWriter(directory, new IndexWriterConfig())) {
            for (int id = 0; id < dataset.entries().size(); id++) {
                var document = new Document();
                MatchFields.add(issue(id), document);
                writer.addDocument(document);
            }
        }
    }

    private Issue issue(int id) {
        Dataset.Entry entry = dataset.entries().get(id);
        var discussion = Discussion.unfiled(entry.project(), entry.title(), entry.body());
        var summary = new Summary(entry.title(), List.of(), List.of());
        var head = new Head(
                id,
                new IssueKey(entry.project(), id + 1),
                REPORTER,
                entry.created(),
                summary,
                null,
                new Upstream(entry.ref(), null, summary, null, entry.created()),
                new Progress(id, 1, entry.created(), 1, 0, 0, 0, false),
                null);
        return new Issue(head, discussion.posts(), read(discussion));
    }

    private static Knowledge read(Discussion discussion) {
        return Knowledge.of(discussion, READER.read(discussion));
    }

    /** Each question as it stands, and again under other conditions. */
    List<Example> examples() throws IOException {
        var examples = new ArrayList<Example>();
        for (Dataset.Question question : dataset.questions()) {
            examples.add(ask(question, Condition.PLAIN));
            boolean varied = !question.right().isEmpty()
                    || !dataset.history()
                    || random.nextDouble() < VARIED_NOVELS / dataset.entries().size();
            for (int left = !varied ? 0 : dataset.history() ? 1 : FAMILY_VARIATIONS; left > 0; left--) {
                examples.add(ask(question, Condition.VARIED.get(random.nextInt(Condition.VARIED.size()))));
            }
        }
        return examples;
    }

    private Example ask(Dataset.Question question, Condition condition) throws IOException {
        Dataset.Entry entry = dataset.entries().get(question.report());
        boolean pasted = condition == Condition.PASTED && !entry.body().isBlank();
        var discussion = Discussion.unfiled(pasted ? "" : entry.project(), pasted ? "" : entry.title(), entry.body());
        // Seen from far enough away, all issues were filed at one moment.
        Instant at =
                condition == Condition.UNDATED ? entry.created().plus(Duration.ofDays(36_500_000)) : entry.created();
        var report = Report.unfiled(discussion, read(discussion), at);
        var embedding = Optional.ofNullable(condition == Condition.NO_VECTORS ? null : embeddings.of(report.gist()));
        var bounds =
                new Bounds(project -> true, dataset.history() ? entry.created() : null, hidden(question, condition));
        List<Candidate> candidates = (condition == Condition.TRAILING_VECTORS ? trailing : matcher)
                .compare(index, report, () -> embedding, bounds)
                .candidates();
        if (condition == Condition.PLAIN) {
            nearest = candidates.stream()
                    .sorted(Comparator.comparingDouble(found -> -found.features()[Feature.RETRIEVAL.column()]))
                    .limit(NEAR_MISSES)
                    .map(found -> (int) found.id())
                    .toList();
        }
        return new Example(
                condition,
                !question.right().isEmpty(),
                question.across(),
                candidates.stream()
                        .map(found -> new Example.Row(question.right().contains((int) found.id()), found.features()))
                        .sorted(Comparator.comparingDouble(row -> -nearness(row.features())))
                        .limit(question.right().isEmpty() ? NOVEL_ROWS : Long.MAX_VALUE)
                        .toList());
    }

    private static double nearness(float[] features) {
        return Stream.of(Feature.TEXT, Feature.MEANING, Feature.FRAMES, Feature.SAME_DISTINCTIVE)
                        .mapToDouble(feature -> features[feature.column()])
                        .sum()
                - 0.03 * features[Feature.AGE.column()];
    }

    /** A small tracker keeps the right answers, some of the nearest wrong ones, and from 4 to 500 others. */
    private LongPredicate hidden(Dataset.Question question, Condition condition) {
        if (condition != Condition.SMALL) {
            return id -> id == question.report();
        }
        var kept = new HashSet<>(question.right());
        int among = dataset.history()
                ? Math.max(1, question.report())
                : dataset.entries().size();
        random.ints((long) (4 * Math.pow(125, random.nextDouble())), 0, among).forEach(kept::add);
        nearest.stream()
                .filter(id -> !dataset.history() || random.nextInt(3) == 0)
                .forEach(kept::add);
        kept.remove(question.report());
        return id -> !kept.contains((int) id);
    }

    @Override
    public void close() throws IOException {
        try (embeddings;
                directory) {
            index.close();
        }
    }
}
