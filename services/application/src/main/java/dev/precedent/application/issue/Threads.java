package dev.precedent.application.issue;

import dev.precedent.application.Core;
import dev.precedent.application.access.Caller;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.Post;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.store.access.Role;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens an issue for reading: what is known, any stretch of its posts, and the words behind a fact. */
public final class Threads {
    private static final int CONTEXT = 240;
    private static final int LONGEST_QUOTE = 1_500;

    private final Core core;

    /** The words that a fact was read from, between some of their neighbours. */
    public record Quote(Post post, String before, String words, String after) {}

    public Threads(Core core) {
        this.core = core;
    }

    /** As it stands, or with {@code asOf} as it stood at that position of the log. */
    public Opened open(Caller caller, IssueKey key, @Nullable Long asOf) {
        caller.require(Role.READER, key.project());
        var issue = asOf == null
                ? core.cache().get(key)
                : Issue.of(core.log()
                        .replay(core.cache().idOf(key), asOf)
                        .orElseThrow(() -> Refusal.notFound(key.label() + " as of position " + asOf)));
        return new Opened(issue, core.views().of(caller, issue));
    }

    /** An issue that the caller may read. */
    public final class Opened {
        private final Issue issue;
        private final IssueView view;

        private Opened(Issue issue, IssueView view) {
            this.issue = issue;
            this.view = view;
        }

        public IssueView view() {
            return view;
        }

        public int lastPost() {
            return issue.head().progress().posts() - 1;
        }

        /** Both ends and deleted posts are included. Huge posts end the stretch early. */
        public List<Post> posts(int from, int to) {
            int last = Math.min(to, lastPost());
            if (from < 0 || from > last) {
                return List.of();
            }
            return last < issue.posts().size()
                    ? issue.posts().subList(from, last + 1)
                    : core.store().posts(issue.head().id(), from, last - from + 1);
        }

        public Post post(int number) {
            return posts(number, number).stream()
                    .filter(post -> !post.deleted())
                    .findFirst()
                    .orElseThrow(() -> Refusal.notFound("Comment " + number));
        }

        /** Empty where the words are gone: the post was shortened or deleted, and has not been read again yet. */
        public Optional<Quote> quote(Span span) {
            return posts(span.post(), span.post()).stream().findFirst().flatMap(post -> {
                var text = span.inTitle() ? issue.title() : post.body();
                return span.end() > text.length() ? Optional.empty() : Optional.of(cut(post, text, span));
            });
        }
    }

    private static Quote cut(Post post, String text, Span span) {
        int end = Math.min(span.end(), span.start() + LONGEST_QUOTE);
        int from = Math.max(0, span.start() - CONTEXT);
        int to = Math.min(text.length(), end + CONTEXT);
        var before = text.substring(from, span.start());
        var after = text.substring(end, to);
        return new Quote(
                post,
                from == 0 ? before : "…" + before.substring(before.indexOf(' ') + 1),
                text.substring(span.start(), end),
                to == text.length() ? after : after.substring(0, Math.max(0, after.lastIndexOf(' '))) + "…");
    }
}
