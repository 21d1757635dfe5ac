package dev.precedent.domain.command;

import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.event.Draft;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.Head;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.issue.Post;
import dev.precedent.domain.issue.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An issue as its own tracker has it. A null field was not given and changes nothing.
 *
 * @param claims what the source's own fields state: versions, platforms, fixes, duplicates
 */
public record ImportedThread(
        String project,
        Event.Origin origin,
        @Nullable Integer number,
        @Nullable String title,
        @Nullable String body,
        Author author,
        @Nullable Instant createdAt,
        @Nullable List<String> labels,
        @Nullable List<String> assignees,
        @Nullable Status status,
        @Nullable Instant statusAt,
        List<Comment> comments,
        List<Claim> claims) {
    private static final int DERIVED_TITLE_LENGTH = 120;

    /** A comment without a {@code ref} is known by its place in the list. */
    public record Comment(
            String ref,
            Author author,
            String body,
            @Nullable Instant createdAt,
            @Nullable Instant updatedAt,
            boolean deleted) {}

    public long textSize() {
        return (body == null ? 0 : body.length())
                + comments.stream().mapToLong(comment -> comment.body.length()).sum();
    }

    public Draft opening(Instant now) {
        Command.requireRoom(textSize());
        var text = Objects.requireNonNullElse(body, "");
        if (title == null && text.isBlank()) {
            throw Refusal.invalid("title", "a title or a body is required, as this issue is not here yet");
        }
        var opened = new Event.IssueOpened(
                text, title == null ? titleFrom(text) : title, labels == null ? List.of() : labels, origin);
        return new Draft(opened, author, createdAt == null ? changedAt(now) : createdAt);
    }

    /** The events that bring an issue in step. An unchanged source gives none, whatever was done here since. */
    public List<Draft> decide(IssueState issue, Instant now) {
        var upstream = Objects.requireNonNull(issue.head().upstream());
        requireSameIssue(issue.head().createdAt(), upstream.summary().title());
        boolean outdated = origin.updatedAt() != null && origin.updatedAt().isBefore(upstream.updatedAt());
        var posts = issue.posts();
        var drafts = new ArrayList<Draft>();
        if (!outdated) {
            new Command.Describe(title, null, labels, assignees)
                    .changesTo(upstream.summary())
                    .forEach(e -> drafts.add(new Draft(e, author, changedAt(now))));
            if (body != null && differs(posts.getFirst(), body)) {
                drafts.add(new Draft(new Event.CommentEdited(body, 0), author, changedAt(now)));
            }
        }
        mergeComments(posts, outdated, now, drafts);
        var stated = issue.statedFacts().stream()
                .map(fact -> fact.claim().key())
                .collect(Collectors.toCollection(HashSet::new));
        for (var claim : claims) {
            if (stated.add(claim.key())) {
                drafts.add(new Draft(
                        new Event.FactStated(claim, null, null),
                        author,
                        issue.head().createdAt()));
            }
        }
        if (status != null
                && !outdated
                && !status.equals(upstream.status())
                && !restatesClosingAsDuplicate(issue.head())) {
            drafts.add(new Draft(new Event.StatusChanged(status), author, statusTime(issue.head(), drafts, now)));
        }
        Command.requireRoom(issue.head().progress().textSize()
                + drafts.stream().mapToLong(d -> d.event().bodySize()).sum());
        return drafts;
    }

    /** Two trackers use the same numbers. A title can change and a time can be in the wrong zone, but not both. */
    private void requireSameIssue(Instant storedAt, String storedTitle) {
        if (title != null
                && createdAt != null
                && !title.equals(storedTitle)
                && Duration.between(storedAt, createdAt).abs().toDays() > 0) {
            throw Refusal.conflict(project + " has a different issue with the ref " + origin.ref()
                    + ": its title and its date differ. Import each tracker into a project of its own");
        }
    }

    private void mergeComments(List<Post> posts, boolean outdated, Instant now, List<Draft> drafts) {
        var byRef =
                posts.stream().filter(post -> post.ref() != null).collect(Collectors.toMap(Post::ref, post -> post));
        int next = posts.size();
        var previous = posts.getLast().createdAt();
        for (var comment : comments) {
            var old = byRef.get(comment.ref);
            var editedAt = comment.updatedAt == null ? changedAt(now) : comment.updatedAt;
            if (old == null) {
                if (!comment.deleted) {
                    previous = comment.createdAt == null ? previous : comment.createdAt;
                    drafts.add(new Draft(
                            new Event.CommentPosted(comment.body, next++, comment.ref), comment.author, previous));
                }
            } else if (!outdated && !old.deleted()) {
                if (comment.deleted) {
                    drafts.add(new Draft(new Event.CommentDeleted(old.number()), comment.author, editedAt));
                } else if (differs(old, comment.body)) {
                    drafts.add(
                            new Draft(new Event.CommentEdited(comment.body, old.number()), comment.author, editedAt));
                }
            }
        }
    }

    /** Often only a comment says that an issue was closed as a duplicate; an export without comments is no change. */
    private boolean restatesClosingAsDuplicate(Head head) {
        var decision = head.decision();
        return decision != null
                && decision.imported()
                && decision.status().state() == Status.State.DUPLICATE
                && decision.at().equals(statusAt);
    }

    /** An undated first status is as old as the thread's last activity; an undated change is news. */
    private Instant statusTime(Head head, List<Draft> drafts, Instant now) {
        var decision = head.decision();
        Instant at = statusAt != null ? statusAt : origin.updatedAt();
        if (at == null) {
            at = decision != null && decision.imported()
                    ? now
                    : drafts.stream()
                            .map(Draft::occurredAt)
                            .filter(Objects::nonNull)
                            .max(Comparator.naturalOrder())
                            .orElse(head.createdAt());
        }
        return at;
    }

    private Instant changedAt(Instant now) {
        return origin.updatedAt() == null ? now : origin.updatedAt();
    }

    private static boolean differs(Post post, String body) {
        return !Digests.sha256(body).equals(post.upstreamDigest());
    }

    private static String titleFrom(String body) {
        var line = body.lines()
                .map(String::strip)
                .filter(l -> !l.isEmpty() && !l.startsWith("```"))
                .findFirst()
                .orElse("Untitled");
        return line.codePointCount(0, line.length()) <= DERIVED_TITLE_LENGTH
                ? line
                : line.substring(0, line.offsetByCodePoints(0, DERIVED_TITLE_LENGTH - 1)) + "…";
    }
}
