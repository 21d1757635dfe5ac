package dev.precedent.domain.knowledge;

import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.issue.Head;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.domain.issue.Post;
import dev.precedent.domain.issue.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An issue as one consistent snapshot.
 *
 * @param posts the opening post, and the comments if they were asked for
 */
public record Issue(Head head, List<Post> posts, Knowledge knowledge) {
    public static Issue of(IssueState state) {
        return new Issue(state.head(), state.posts(), Knowledge.of(state.facts()));
    }

    public IssueKey key() {
        return head.key();
    }

    public String title() {
        return head.summary().title();
    }

    public String body() {
        return posts.getFirst().body();
    }

    /** Only an imported thread whose source gave no status takes the reader's conclusion. */
    public boolean statusWasRead() {
        return head.upstream() != null && head.decision() == null && knowledge.conclusion() != null;
    }

    public Status status() {
        var conclusion = knowledge.conclusion();
        return conclusion != null && statusWasRead() ? conclusion.claim().status() : head.declaredStatus();
    }

    /** The reader's conclusion, unless it holds already or a maintainer here has decided since it was written. */
    public Knowledge.@Nullable Backed<Conclusion> suggestion() {
        var conclusion = knowledge.conclusion();
        if (conclusion == null || conclusion.claim().status().label().equals(status().label())) {
            return null;
        }
        var span = conclusion.evidence().getFirst().span();
        var decision = head.decision();
        boolean overruled = decision != null && !decision.imported() && span != null && span.post() < decision.posts();
        return overruled ? null : conclusion;
    }
}
