package dev.precedent.domain.issue;

import java.util.List;

/** What the reader is given: the opening post, then comments in order. Of a long thread it is a stretch, so numbers may skip. */
public record Discussion(String project, String title, List<Post> posts) {
    /** A report that has not been filed. */
    public static Discussion unfiled(String project, String title, String body) {
        return new Discussion(project, title, List.of(Post.unsaved(0, new Author("reporter", false), body)));
    }
}
