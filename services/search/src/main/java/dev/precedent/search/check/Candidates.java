package dev.precedent.search.check;

import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.verdict.Suspects;
import dev.precedent.domain.version.Version;
import dev.precedent.domain.version.VersionRange;
import dev.precedent.search.index.Fields;
import dev.precedent.search.index.IssueSearcher;
import dev.precedent.search.index.Tag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;

/**
 * Orders issues by how likely they are to hit a stack, from the index alone. Points are added up in an array, since a
 * package list can hold more components than one Lucene query may have clauses.
 */
public final class Candidates {
    private static final int SAME_VERSION = 64;
    private static final int FIXED_LATER = 48;
    private static final int SAME_BRANCH = 24;
    private static final int SUSPECT_PLATFORM = 24;
    private static final int OLDER_VERSION = 12;
    private static final int SUSPECT = 8;
    private static final int BYSTANDER = 1;

    private record Candidate(int points, long id) {}

    private static final Comparator<Candidate> WORST_FIRST =
            Comparator.comparingInt(Candidate::points).thenComparingLong(Candidate::id);

    private final IssueSearcher searcher;
    private final int[] points;

    private Candidates(IssueSearcher searcher) {
        this.searcher = searcher;
        points = new int[searcher.getIndexReader().maxDoc()];
    }

    /** The ids of the best issues in readable projects, best first and newer before older. */
    public static List<Long> best(
            IssueSearcher searcher, Configuration stack, Vocabulary vocabulary, Predicate<String> readable, int count)
            throws IOException {
        var candidates = new Candidates(searcher);
        // Sharing a compiler or an architecture is worth a look only when nothing else was asked about.
        boolean commonplace = stack.components().stream().allMatch(own -> Suspects.isCommonplace(own.name()));
        for (var component : stack.components()) {
            candidates.add(component, commonplace);
        }
        for (var platform : stack.platforms()) {
            var families = vocabulary.families(platform.name());
            candidates.add(Tag.SUSPECT_PLATFORM.isAnyOf(families), SUSPECT_PLATFORM);
            if (stack.components().isEmpty()) {
                candidates.add(Tag.FAILS_ON.isAnyOf(families), BYSTANDER);
            }
        }
        return candidates.top(readable, count);
    }

    private void add(Component own, boolean evenCommonplace) throws IOException {
        String name = own.name();
        var version =
                own.version() == null ? null : Version.parse(own.version()).orElse(null);
        if (holds(Tag.AFFECTS, name) && (evenCommonplace || !Suspects.isCommonplace(name))) {
            add(
                    version == null ? Tag.AFFECTS.is(name) : Tag.AFFECTS.within(name, VersionRange.exactly(version)),
                    BYSTANDER);
        }
        if (!holds(Tag.SUSPECT, name)) {
            return;
        }
        add(Tag.SUSPECT.is(name), SUSPECT);
        if (version != null) {
            var exactly = VersionRange.exactly(version);
            add(Tag.SUSPECT.within(name, exactly), SAME_VERSION);
            add(Tag.SUSPECT.within(name, new VersionRange(VersionRange.ALL.from(), exactly.from())), OLDER_VERSION);
            add(Tag.FIXED_IN.within(name, new VersionRange(exactly.until(), VersionRange.ALL.until())), FIXED_LATER);
            var branch = version.branch() == null
                    ? null
                    : VersionRange.parse(version.branch()).orElse(null);
            if (branch != null) {
                add(Tag.SUSPECT.within(name, branch), SAME_BRANCH);
            }
        } else if (own.version() != null) {
            add(Tag.SUSPECT.startingWith(name, own.version()), SAME_VERSION);
        }
    }

    private boolean holds(Tag tag, String value) throws IOException {
        return searcher.getIndexReader().docFreq(tag.term(value)) > 0;
    }

    private void add(Query query, int worth) throws IOException {
        var weight = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
        for (var leaf : searcher.getLeafContexts()) {
            var scorer = weight.scorer(leaf);
            var docs = scorer == null ? DocIdSetIterator.empty() : scorer.iterator();
            while (docs.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                points[leaf.docBase + docs.docID()] += worth;
            }
        }
    }

    private List<Long> top(Predicate<String> readable, int count) {
        boolean[] visible = searcher.facets().projects(readable);
        var best = new PriorityQueue<>(WORST_FIRST);
        int least = 1;
        for (var leaf : searcher.getLeafContexts().reversed()) {
            var columns = searcher.columns(leaf);
            var live = leaf.reader().getLiveDocs();
            long[] ids = columns.numbers(Fields.ID);
            for (int doc = ids.length - 1; doc >= 0; doc--) {
                int earned = points[leaf.docBase + doc];
                if (earned >= least && visible[columns.project(doc)] && (live == null || live.get(doc))) {
                    var candidate = new Candidate(earned, ids[doc]);
                    if (best.size() < count) {
                        best.add(candidate);
                    } else if (WORST_FIRST.compare(candidate, best.element()) > 0) {
                        best.remove();
                        best.add(candidate);
                        least = best.element().points;
                    }
                }
            }
        }
        var ordered = new ArrayList<>(best);
        ordered.sort(WORST_FIRST.reversed());
        return ordered.stream().map(Candidate::id).toList();
    }
}
