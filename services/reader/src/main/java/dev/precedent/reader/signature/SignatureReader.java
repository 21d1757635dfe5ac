package dev.precedent.reader.signature;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.issue.Post;
import java.util.List;

/** Reads failure signatures, at most five a text and the likeliest cause first. Safe to share between threads. */
public final class SignatureReader {

    public List<Finding> read(Post post) {
        return Shortlist.of(post.body()).stream()
                .map(entry -> finding(entry, post.number(), false))
                .toList();
    }

    public List<Finding> readTitle(String title) {
        // In a title, "Unable to ..." is the reporter's wording and not a program's.
        return Shortlist.of(title).stream()
                .filter(entry -> entry.failure().format != MessageFormat.FAILED_CALL)
                .map(entry -> finding(entry, 0, true))
                .toList();
    }

    private static Finding finding(Shortlist.Entry entry, int post, boolean inTitle) {
        return new Finding(entry.signature(), new Span(post, entry.failure().start, entry.failure().end, inTitle));
    }
}
