package dev.precedent.application.match;

import dev.precedent.application.Core;
import dev.precedent.application.access.Caller;
import dev.precedent.application.input.Input;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.search.embedding.Gist;
import dev.precedent.search.match.Bounds;
import dev.precedent.search.match.Match;
import dev.precedent.search.match.Report;
import dev.precedent.store.access.Role;
import java.util.ArrayList;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Answers "has anyone seen this?" from the projects that a caller may read. */
public final class Matches implements AutoCloseable {
    public static final int USUAL_LIMIT = 10;

    private final Core core;
    private final Embeddings embeddings;
    private final Finder finder;
    private final ExecutorService embedding = Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(),
            Thread.ofPlatform().name("match-", 0).daemon().factory());

    /**
     * A report that need not be filed.
     *
     * @param project where it would be filed; not a filter
     * @param before only issues created earlier count, as they stood then
     */
    public record MatchInput(
            @Nullable String title,
            @Nullable String body,
            @Nullable String project,
            @Nullable String before,
            @Nullable Integer limit) {}

    public Matches(Core core, Finder finder, Embeddings embeddings) {
        this.core = core;
        this.embeddings = embeddings;
        this.finder = finder;
    }

    public MatchPage match(Caller caller, MatchInput input) {
        var title = Objects.requireNonNullElse(Input.optionalText("title", input.title, Input.MAX_TITLE), "");
        var body = title.isBlank()
                ? Input.nonBlankBody("body", input.body)
                : Input.body("body", Objects.requireNonNullElse(input.body, ""));
        var project =
                input.project == null || input.project.isEmpty() ? "" : Input.projectKey("project", input.project);
        var before = Input.time("before", input.before);
        int limit = Input.limit(input.limit == null ? null : input.limit.toString(), USUAL_LIMIT);

        var meaning = CompletableFuture.supplyAsync(() -> embeddings.embedder().embed(Gist.of(title, body)), embedding);
        var discussion = Discussion.unfiled(project, title, body);
        var report = Report.unfiled(
                discussion,
                Knowledge.of(discussion, core.reader().read(discussion)),
                before == null ? core.clock().instant() : before);
        var bounds = new Bounds(caller::mayRead, before, id -> false);
        return answer(new Finder.Question(
                report, meaning::join, bounds, key -> true, limit, caller.mark().position()));
    }

    /** Earlier and later issues alike, but none that a maintainer has dismissed as unrelated. */
    public MatchPage duplicates(Caller caller, IssueKey key, int limit) {
        caller.require(Role.READER, key.project());
        var issue = core.cache().get(key);
        var dismissed = issue.knowledge().links().stream()
                .map(Knowledge.Backed::claim)
                .filter(link -> link.kind() == Link.Kind.UNRELATED)
                .map(Link::issue)
                .collect(Collectors.toSet());
        long own = issue.head().id();
        return answer(new Finder.Question(
                Report.of(issue),
                () -> embeddings.of(issue),
                new Bounds(caller::mayRead, null, id -> id == own),
                other -> !dismissed.contains(other),
                limit,
                caller.mark().position()));
    }

    @Override
    public void close() {
        embedding.close();
    }

    private MatchPage answer(Finder.Question question) {
        var answer = finder.find(question);
        var before = question.bounds().before();
        var issues = core.cache().getAll(answer.value().stream().map(Match::id).toList()).stream()
                .map(issue -> before == null ? issue : Hindsight.before(before, issue, core.log()))
                .collect(Collectors.toMap(Issue::key, issue -> issue));
        var hits = new ArrayList<MatchHit>();
        for (var match : answer.value()) {
            var issue = issues.get(match.key());
            if (issue != null) {
                hits.add(MatchHit.of(match, question.report().knowledge(), issue));
            }
        }
        return new MatchPage(
                hits, null, answer.behind(), embeddings.embedder().offBecause().orElse(null));
    }
}
