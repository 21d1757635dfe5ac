package dev.precedent.search.match;

import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.Post;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.search.embedding.Gist;
import java.time.Instant;
import java.util.List;

/**
 * A report to find precedents for, filed or not.
 *
 * @param project where it is or would be filed; empty if nobody said
 * @param name what other reports would cite it by; empty if it is not filed
 * @param at when it was written
 */
public record Report(
        String project, String name, String title, String body, List<Post> comments, Knowledge knowledge, Instant at) {

    public static Report of(Issue issue) {
        String ref = issue.head().ref();
        return new Report(
                issue.key().project(),
                ref == null ? Integer.toString(issue.key().number()) : ref,
                isExcerpt(issue.title(), issue.body()) ? "" : issue.title(),
                issue.body(),
                issue.posts().subList(1, issue.posts().size()),
                issue.knowledge(),
                issue.head().createdAt());
    }

    public static Report unfiled(Discussion discussion, Knowledge knowledge, Instant at) {
        String body = discussion.posts().getFirst().body();
        return new Report(discussion.project(), "", discussion.title(), body, List.of(), knowledge, at);
    }

    /** Whether the title is only the body's first line cut short, as given to an issue that came without one. */
    private static boolean isExcerpt(String title, String body) {
        return title.endsWith("…") && body.stripLeading().startsWith(title.substring(0, title.length() - 1));
    }

    public String gist() {
        return Gist.of(title, body);
    }
}
