package dev.precedent.application.issue;

import dev.precedent.application.access.Caller;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.domain.verdict.Flags;
import java.util.List;
import java.util.stream.IntStream;

/** Shows an issue to a caller, leaving out links to what they may not read. */
public final class IssueViews {
    private final IssueCache cache;
    private final Vocabulary vocabulary;

    public IssueViews(IssueCache cache, Vocabulary vocabulary) {
        this.cache = cache;
        this.vocabulary = vocabulary;
    }

    public IssueView of(Caller caller, Issue issue) {
        var head = issue.head();
        var known = issue.knowledge();
        return new IssueView(
                head.key().project(),
                head.key().number(),
                head.ref(),
                head.upstream() == null ? null : head.upstream().url(),
                issue.title(),
                issue.body(),
                head.author().name(),
                head.summary().labels(),
                head.summary().assignees(),
                head.createdAt(),
                head.progress().updatedAt(),
                head.progress().comments(),
                head.progress().revision(),
                head.progress().position(),
                StatusView.of(issue),
                StatusView.suggestedFor(issue),
                Flags.of(issue, vocabulary),
                known.versions(),
                known.platforms(),
                known.observations(),
                known.workarounds(),
                known.signatures().stream().map(IssueView.SignatureView::of).toList(),
                known.openQuestions().stream()
                        .map(q -> new IssueView.QuestionView(q.claim().text(), q.evidence()))
                        .toList(),
                known.fixes().stream().map(IssueView.FixView::of).toList(),
                known.references().stream()
                        // One that was read only repeats the post's own words.
                        .filter(r -> r.evidence().getFirst().span() != null || caller.maySee(r.claim()))
                        .map(IssueView.ReferenceView::of)
                        .toList(),
                links(caller, known),
                head.occurrences());
    }

    private List<IssueView.LinkView> links(Caller caller, Knowledge known) {
        if (known.links().isEmpty()) {
            return List.of();
        }
        var visible = known.links().stream()
                .filter(link -> caller.maySee(link.claim()))
                .toList();
        var others = cache.getAll(
                visible.stream().map(link -> cache.idOf(link.claim().issue())).toList());
        return IntStream.range(0, visible.size())
                .mapToObj(i -> IssueView.LinkView.of(visible.get(i), others.get(i)))
                .toList();
    }
}
