package dev.precedent.server.web.issue;

import dev.precedent.application.issue.Threads;
import dev.precedent.domain.issue.Post;
import dev.precedent.server.web.prose.Prose;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Posts that follow one another, and the comments left out after them.
 *
 * @param until the first post after the gap
 */
public record Stretch(List<Shown> posts, int gapFrom, int until) {
    static final int AT_ONCE = 50;

    private static final int SHOWN_WHOLE = 40;
    private static final int AT_EACH_END = 5;

    public record Shown(Post post, Prose prose) {}

    /** A long thread opens with its beginning, its end, and the comments around the one asked for. */
    static List<Stretch> opening(Threads.Opened thread, @Nullable Long focus) {
        int last = thread.lastPost();
        var wanted = new BitSet();
        wanted.set(0, (last <= SHOWN_WHOLE ? last : AT_EACH_END) + 1);
        wanted.set(Math.max(0, last - AT_EACH_END + 1), last + 1);
        if (focus != null && focus <= last) {
            wanted.set(focus.intValue(), Math.min(last + 1, focus.intValue() + AT_EACH_END));
        }
        var stretches = new ArrayList<Stretch>();
        for (int from = 0; from >= 0; ) {
            int end = wanted.nextClearBit(from);
            int next = wanted.nextSetBit(end);
            var stretch = of(thread, from, end - 1, next < 0 ? end : next);
            // Huge posts can end a stretch before the comment asked for.
            if (focus != null && stretch.gapFrom <= focus && focus < end) {
                next = focus.intValue();
                stretch = new Stretch(stretch.posts, stretch.gapFrom, next);
            }
            stretches.add(stretch);
            from = next;
        }
        return stretches;
    }

    static Stretch of(Threads.Opened thread, int from, int to, int until) {
        var posts = thread.posts(from, to);
        return new Stretch(
                posts.stream()
                        .filter(post -> !post.deleted())
                        .map(post -> new Shown(post, Prose.of(post.body())))
                        .toList(),
                from + posts.size(),
                until);
    }

    public int hidden() {
        return Math.max(0, until - gapFrom);
    }

    public int nextCount() {
        return Math.min(AT_ONCE, hidden());
    }
}
