package dev.precedent.reader.followup;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Reference.Relation;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.Mention;
import java.util.ArrayList;
import java.util.List;

/** Reads a post's references to other issues. */
public final class ReferenceReader {
    private static final int MOST = 30;

    private ReferenceReader() {}

    /** Reads one post. If it closes the thread as a {@code duplicate}, the first issue it names so is the original. */
    public static List<Finding> read(Passage post, String project, boolean duplicate) {
        var findings = new ArrayList<Finding>();
        boolean original = duplicate;
        boolean named = post.prose().stream()
                .anyMatch(sentence -> sentence.has(Cue.DUPLICATE)
                        && sentence.tokens().stream().anyMatch(token -> token.is("ISSUE")));
        for (var sentence : post.prose()) {
            for (int at = 0; at < sentence.tokens().size(); at++) {
                var token = sentence.tokens().get(at);
                if (token.mention() instanceof Mention.Issue(Reference found)
                        && !sentence.covers(Cue.ORDINAL, at)
                        && findings.size() < MOST) {
                    boolean isOriginal = original && (!named || sentence.has(Cue.DUPLICATE));
                    var reference = new Reference(
                            isOriginal ? Relation.DUPLICATE_OF : Relation.MENTIONS,
                            project.equals(found.project()) ? null : found.project(),
                            found.ref(),
                            found.url());
                    findings.add(new Finding(reference, post.span(token.start(), token.end())));
                    original &= !isOriginal;
                }
            }
        }
        return findings;
    }
}
