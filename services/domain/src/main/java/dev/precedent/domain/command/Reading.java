package dev.precedent.domain.command;

import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.issue.Head;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.issue.Post;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * What the reader found on one page of a thread. Threads are read in fixed pages, so a new comment costs the same however
 * long the thread is.
 *
 * @param seen the head of the snapshot that was read
 * @param posts what the reader was given, which includes context from outside the page
 */
public record Reading(Head seen, int page, List<Post> posts, List<Finding> findings) {
    public static final int PAGE_SIZE = 100;

    /** Whether the page's text has changed since it was read. */
    public boolean outdatedFor(Head now) {
        int end = (page + 1) * PAGE_SIZE;
        return now.progress().editPosition() > seen.progress().position()
                || Math.min(end, now.progress().posts())
                        != Math.min(end, seen.progress().posts());
    }

    /** Only the differences from what was read before. What a person retracted stays retracted. */
    public List<Draft> decide(IssueState issue) {
        var known = new LinkedHashMap<String, Fact>();
        issue.facts(page * PAGE_SIZE, (page + 1) * PAGE_SIZE - 1)
                .forEach(fact -> known.put(key(fact.post(), fact.claim()), fact));
        var byNumber = posts.stream().collect(Collectors.toMap(Post::number, post -> post));
        var found = new HashSet<String>();
        var drafts = new ArrayList<Draft>();
        for (var finding : findings) {
            var post = Objects.requireNonNull(byNumber.get(finding.span().post()));
            var key = key(post.number(), finding.claim());
            if (post.number() / PAGE_SIZE != page || !found.add(key)) {
                continue;
            }
            var old = known.remove(key);
            if (old == null || !(old.retracted() || unchanged(old, finding))) {
                var source = new Event.Source(finding.span(), post.createdAt());
                drafts.add(new Draft(
                        new Event.FactStated(finding.claim(), source, old == null ? null : old.id()), post.author()));
            }
        }
        known.values().stream()
                .filter(Fact::stands)
                .forEach(gone -> drafts.add(new Draft(new Event.FactWithdrawn(gone.id()), gone.author())));
        return drafts;
    }

    private static boolean unchanged(Fact old, Finding finding) {
        return !old.withdrawn()
                && old.claim().equals(finding.claim())
                && finding.span().equals(old.span());
    }

    private static String key(int post, Claim claim) {
        return post + ":" + claim.key();
    }
}
