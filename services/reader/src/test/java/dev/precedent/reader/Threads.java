package dev.precedent.reader;

import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.Post;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.reader.catalog.Catalog;
import java.util.ArrayList;

/** Threads in one line: ¶ is a line break, and "// m:" starts a comment by m, who is a maintainer. */
final class Threads {
    static final ThreadReader READER = new ThreadReader(Catalog.bundled());

    private Threads() {}

    static Discussion of(String title, String written) {
        var posts = new ArrayList<Post>();
        for (var text : ("r: " + written).split(" // ", -1)) {
            var parts = text.split(": ", 2);
            var author = new Author(parts[0], parts[0].equals("m"));
            posts.add(Post.unsaved(posts.size(), author, parts[1].replace('¶', '\n')));
        }
        return new Discussion("acme", title, posts);
    }

    static Knowledge known(String title, String written) {
        var thread = of(title, written);
        return Knowledge.of(thread, READER.read(thread));
    }

    static Knowledge known(String written) {
        return known("Crash on start", written);
    }

    static Knowledge afterReport(String written) {
        return known("Acme 2.1.0 crashes." + (written.startsWith("//") ? " " : "¶¶") + written);
    }
}
