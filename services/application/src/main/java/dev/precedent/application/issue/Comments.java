package dev.precedent.application.issue;

import dev.precedent.application.Core;
import dev.precedent.application.access.Call;
import dev.precedent.application.access.Caller;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.Listing;
import dev.precedent.application.input.Required;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.command.Command;
import dev.precedent.domain.event.Event;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.Post;
import dev.precedent.store.access.Role;
import dev.precedent.store.state.IssueStore;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Posts, lists, edits and deletes comments. */
public final class Comments {
    private final Commands commands;
    private final IssueStore store;
    private final IssueCache cache;

    public record CommentInput(@Required @Nullable String body) {}

    /** {@code id} counts from 1 in each issue, and is the {@code post} that evidence names. */
    public record CommentView(
            int id,
            @Nullable String ref,
            String author,
            boolean maintainer,
            String body,
            Instant createdAt,
            @Nullable Instant editedAt,
            long position) {
        public static CommentView of(Post post) {
            return new CommentView(
                    post.number(),
                    post.ref(),
                    post.author().name(),
                    post.author().maintainer(),
                    post.body(),
                    post.createdAt(),
                    post.editedAt(),
                    post.textPosition());
        }
    }

    public Comments(Core core) {
        commands = new Commands(core.ledger());
        store = core.store();
        cache = core.cache();
    }

    public CommentView post(Call call, IssueKey key, CommentInput request) {
        call.caller().require(Role.REPORTER, key.project());
        var recorded = commands.run(
                        call, key, Role.REPORTER, new Command.PostComment(Input.nonBlankBody("body", request.body)))
                .getFirst();
        var posted = (Event.CommentPosted) recorded.event();
        return new CommentView(
                posted.post(),
                null,
                recorded.author().name(),
                recorded.author().maintainer(),
                posted.body(),
                recorded.at(),
                null,
                recorded.position());
    }

    public CommentView get(Caller caller, IssueKey key, int id) {
        caller.require(Role.READER, key.project());
        return store.posts(cache.idOf(key), id, 1).stream()
                .filter(post -> id > 0 && post.number() == id && !post.deleted())
                .findFirst()
                .map(CommentView::of)
                .orElseThrow(() -> Refusal.notFound("Comment " + id));
    }

    public Listing<CommentView> list(Caller caller, IssueKey key, @Nullable String after, int limit) {
        caller.require(Role.READER, key.project());
        var head = cache.get(key).head();
        int from = after == null ? 1 : (int) Input.number("after", after, 0, Integer.MAX_VALUE - 1) + 1;
        var posts = store.posts(head.id(), from, limit);
        boolean more =
                !posts.isEmpty() && posts.getLast().number() < head.progress().posts() - 1;
        return new Listing<>(
                posts.stream()
                        .filter(post -> !post.deleted())
                        .map(CommentView::of)
                        .toList(),
                more ? Integer.toString(posts.getLast().number()) : null);
    }

    public CommentView edit(Call call, IssueKey key, int id, CommentInput request) {
        call.caller().require(Role.REPORTER, key.project());
        runAsOwner(call, key, id, new Command.EditPost(id, Input.nonBlankBody("body", request.body)));
        return get(call.caller(), key, id);
    }

    public void delete(Call call, IssueKey key, int id) {
        runAsOwner(call, key, id, new Command.DeleteComment(id));
    }

    private void runAsOwner(Call call, IssueKey key, int id, Command command) {
        commands.run(call, key, Role.REPORTER, command, issue -> {
            if (id < 1) {
                throw Refusal.notFound("Comment " + id);
            }
            var post = issue.post(id);
            call.caller().requireAuthorOrMaintainer(key.project(), post.author(), post.imported());
        });
    }
}
