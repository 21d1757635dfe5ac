package dev.precedent.domain.issue;

import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.event.Recorded;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Fact;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An issue while events are applied to it: the head, and the rows that changed on top of the stored ones. */
public final class IssueState {
    private final Rows stored;
    private final NavigableMap<Integer, Post> changedPosts = new TreeMap<>();
    private final Map<Long, Fact> changedFacts = new TreeMap<>();
    private final Map<Long, Fact> seenFacts = new HashMap<>();
    private Head head;

    public IssueState(Head head, Rows stored) {
        this.head = head;
        this.stored = stored;
    }

    public static IssueState opened(Recorded first) {
        var opened = (Event.IssueOpened) first.event();
        var issue = new IssueState(Head.opened(first, opened), Rows.NONE);
        issue.addPost(0, null, opened.body(), first);
        return issue;
    }

    /** With its facts in memory, and none of its posts. */
    public static IssueState of(Head head, Collection<Fact> facts) {
        var issue = new IssueState(head, Rows.NONE);
        facts.forEach(issue::put);
        return issue;
    }

    /** Folds one issue's events, from its first. */
    public static IssueState replay(List<Recorded> events) {
        var issue = opened(events.getFirst());
        events.subList(1, events.size()).forEach(issue::evolve);
        return issue;
    }

    public void evolve(Recorded recorded) {
        switch (recorded.event()) {
            case Event.CommentPosted e -> addPost(e.post(), e.ref(), e.body(), recorded);
            case Event.CommentEdited e -> replaceBody(e.post(), e.body(), false, recorded);
            case Event.CommentDeleted e -> replaceBody(e.post(), "", true, recorded);
            case Event.FactStated e -> state(e.restates(), e.claim(), e.source(), 0, recorded);
            case Event.FailureOccurred e -> state(e.restates(), e.observation(), null, 1, recorded);
            case Event.IssueLinked e -> state(e.restates(), e.link(), null, 0, recorded);
            case Event.IssueUnlinked e -> put(fact(e.fact()).withdraw());
            case Event.FactWithdrawn e -> put(fact(e.fact()).withdraw());
            case Event.FactRetracted e -> put(fact(e.fact()).retract(e.whole(), e.parts()));
            default -> {}
        }
        head = head.after(recorded);
    }

    public Head head() {
        return head;
    }

    public Post post(int number) {
        var changed = changedPosts.get(number);
        return changed != null
                ? changed
                : stored.posts(number, number).stream()
                        .findFirst()
                        .orElseThrow(() -> Refusal.notFound("Comment " + number));
    }

    public List<Post> posts() {
        var all = new TreeMap<>(changedPosts);
        stored.posts(0, Integer.MAX_VALUE).forEach(post -> all.putIfAbsent(post.number(), post));
        return List.copyOf(all.values());
    }

    public Fact fact(long id) {
        var known = changedFacts.getOrDefault(id, seenFacts.get(id));
        return known != null ? known : stored.fact(id).orElseThrow(() -> Refusal.notFound("Fact " + id));
    }

    /** The facts read from these posts, by id; {@link Fact#STATED} selects those that were not read. */
    public List<Fact> facts(int fromPost, int toPost) {
        if (!head.progress().hasFacts()) {
            return List.of();
        }
        var found = new TreeMap<Long, Fact>();
        stored.facts(fromPost, toPost).forEach(fact -> found.put(fact.id(), fact));
        seenFacts.putAll(found);
        changedFacts.values().stream()
                .filter(fact -> fact.post() >= fromPost && fact.post() <= toPost)
                .forEach(fact -> found.put(fact.id(), fact));
        return List.copyOf(found.values());
    }

    public List<Fact> facts() {
        return facts(Fact.STATED, Integer.MAX_VALUE);
    }

    public List<Fact> statedFacts() {
        return facts(Fact.STATED, Fact.STATED);
    }

    public Collection<Post> changedPosts() {
        return changedPosts.values();
    }

    public Collection<Fact> changedFacts() {
        return changedFacts.values();
    }

    private void addPost(int number, @Nullable String ref, String body, Recorded by) {
        var digest = by.imported() ? Digests.sha256(body) : null;
        changedPosts.put(number, new Post(number, ref, by.author(), body, by.at(), null, false, by.position(), digest));
    }

    private void replaceBody(int number, String body, boolean deleted, Recorded by) {
        var old = post(number);
        var digest = by.imported() ? Digests.sha256(body) : old.upstreamDigest();
        changedPosts.put(
                number,
                new Post(
                        number,
                        old.ref(),
                        old.author(),
                        body,
                        old.createdAt(),
                        by.at(),
                        deleted,
                        by.position(),
                        digest));
    }

    private void state(@Nullable Long restates, Claim claim, Event.@Nullable Source source, int occurred, Recorded by) {
        var old = restates == null ? null : fact(restates);
        put(new Fact(
                old == null ? by.position() : old.id(),
                by.position(),
                claim,
                source == null ? null : source.span(),
                by.author(),
                source == null ? by.at() : source.postedAt(),
                by.imported(),
                occurred + (old == null || !old.claim().key().equals(claim.key()) ? 0 : old.occurrences()),
                false,
                old != null && old.retracted(),
                old == null ? List.of() : old.struck()));
    }

    private void put(Fact fact) {
        changedFacts.put(fact.id(), fact);
    }
}
