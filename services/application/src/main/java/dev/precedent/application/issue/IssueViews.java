package dev.precedent.application.issue;

import dev.precedent.application.access.Caller;
import dev.precedent.application.input.ApiJson;
import dev.precedent.domain.Digests;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.domain.verdict.Flags;
import dev.precedent.search.index.Rendering;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows an issue to a caller, leaving out links to what they may not read. */
public final class IssueViews {
    private final IssueCache cache;
    private final Vocabulary vocabulary;

    public IssueViews(IssueCache cache, Vocabulary vocabulary) {
        this.cache = cache;
        this.vocabulary = vocabulary;
    }

    /** Changes with the fields of a view, so that renderings that another release kept are not served. */
    public static String shape() {
        return Digests.sha256(shapeOf(IssueView.class));
    }

    public static Rendering render(IssueView view) {
        return new Rendering(view.revision(), ApiJson.bytes(view));
    }

    public IssueView of(Caller caller, Issue issue) {
        return of(issue, caller::maySee);
    }

    /** Null if the view depends on who asks, or on another issue. */
    public @Nullable Rendering forEveryReader(Issue issue) {
        var known = issue.knowledge();
        boolean alike =
                known.links().isEmpty() && known.references().stream().allMatch(r -> shown(r, Caller::anyReaderMaySee));
        return alike ? render(of(issue, Caller::anyReaderMaySee)) : null;
    }

    private IssueView of(Issue issue, Predicate<Claim> maySee) {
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
                        .filter(reference -> shown(reference, maySee))
                        .map(IssueView.ReferenceView::of)
                        .toList(),
                links(known, maySee),
                head.occurrences());
    }

    /** One that was read only repeats the post's own words. */
    private static boolean shown(Knowledge.Backed<Reference> reference, Predicate<Claim> maySee) {
        return reference.evidence().getFirst().span() != null || maySee.test(reference.claim());
    }

    private static String shapeOf(Type type) {
        return switch (type) {
            case ParameterizedType list ->
                List.of(shapeOf(list.getActualTypeArguments()[0])).toString();
            case Class<?> record
            when record.isRecord() ->
                Stream.of(record.getRecordComponents())
                        .map(field -> field.getName() + ":" + shapeOf(field.getGenericType()))
                        .collect(Collectors.joining(",", "{", "}"));
            default -> type.getTypeName();
        };
    }

    private List<IssueView.LinkView> links(Knowledge known, Predicate<Claim> maySee) {
        if (known.links().isEmpty()) {
            return List.of();
        }
        var visible =
                known.links().stream().filter(link -> maySee.test(link.claim())).toList();
        var others = cache.getAll(
                visible.stream().map(link -> cache.idOf(link.claim().issue())).toList());
        return IntStream.range(0, visible.size())
                .mapToObj(i -> IssueView.LinkView.of(visible.get(i), others.get(i)))
                .toList();
    }
}
