package dev.precedent.reader.signature;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.issue.Post;
import java.util.List;

/** Reads failure signatures, at most five a text and the likeliest cause first. Safe to share between threads. */
public final class SignatureReader {

    public List<Finding> read(Post post) {
        return read(post.body(), post.number(), false);
    }

    public List<Finding> readTitle(String title) {
        return read(title, 0, true);
    }

    private static List<Finding> read(String text, int post, boolean inTitle) {
        return Shortlist.of(text).stream()
                .map(entry -> new Finding(entry.signature(), new Span(post, entry.start(), entry.end(), inTitle)))
                .toList();
    }
}
