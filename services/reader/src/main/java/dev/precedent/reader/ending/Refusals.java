package dev.precedent.reader.ending;

import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.issue.Status.Reason;
import dev.precedent.domain.issue.Status.State;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Hit;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sentence;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.observation.Stack;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads why an issue is not pursued, what that decision covers and what would reopen it. */
record Refusals(String project) {
    private static final int LONGEST_CONDITION = 200;
    /** Where a post gives two reasons equal weight, the earlier one here is the more telling. */
    private static final List<Map.Entry<Cue, Reason>> REASONS = List.of(
            Map.entry(Cue.UNSUPPORTED_CONFIG, Reason.UNSUPPORTED_CONFIG),
            Map.entry(Cue.CANNOT_REPRODUCE, Reason.CANNOT_REPRODUCE),
            Map.entry(Cue.STALE, Reason.STALE),
            Map.entry(Cue.UPSTREAM, Reason.UPSTREAM),
            Map.entry(Cue.WONT_FIX, Reason.WONT_FIX),
            Map.entry(Cue.USER_ERROR, Reason.USER_ERROR));

    @Nullable
    Reason reason(Passage post) {
        Reason best = null;
        int most = 0;
        for (var entry : REASONS) {
            int weight = post.prose().stream()
                            .mapToInt(sentence -> weight(post, sentence, entry.getKey()))
                            .sum()
                    + (entry.getValue() == Reason.UPSTREAM && refersTo(post, true) ? 3 : 0);
            if (weight > most) {
                best = entry.getValue();
                most = weight;
            }
        }
        return best;
    }

    /** Whether the post refers to an issue of another project, or else to one of this. */
    boolean refersTo(Passage post, boolean anotherProject) {
        return post.clauses().stream()
                .flatMap(clause -> clause.mentions(Mention.Issue.class).stream())
                .map(issue -> issue.reference().project())
                .anyMatch(other -> (other != null && !other.equals(project)) == anotherProject);
    }

    static Status status(Reason reason, Passage post) {
        return new Status(
                State.NOT_PURSUED, reason, reopenWhen(post), reason == Reason.UNSUPPORTED_CONFIG ? covers(post) : null);
    }

    private int weight(Passage post, Sentence sentence, Cue cue) {
        if (sentence.asks()) {
            return 0;
        }
        // "Our mistake" is the user's error only when a user says it.
        boolean confesses = cue == Cue.USER_ERROR && post.speaker() != Speaker.ADVISER;
        long hits = sentence.hits().stream()
                .filter(hit -> (hit.cue() == cue && !blamesProject(sentence, hit))
                        || (confesses && hit.cue() == Cue.CONFESSES))
                .count();
        return (int) hits * (sentence.has(Cue.CLOSES) ? 3 : 2);
    }

    private boolean blamesProject(Sentence sentence, Hit hit) {
        return hit.cue() == Cue.UPSTREAM
                && sentence.tokens().subList(hit.from(), hit.to()).stream()
                        .anyMatch(token -> token.mention() instanceof Mention.Name name
                                && name.component().equals(project)
                                && !sentence.tokens().get(hit.from()).is("nothing"));
    }

    private static @Nullable String reopenWhen(Passage post) {
        for (var sentence : post.prose().reversed()) {
            boolean decides = sentence.has(Cue.CLOSES) || sentence.has(Cue.REFUSES);
            for (var hit : sentence.hits().reversed()) {
                if ((hit.cue() == Cue.REOPEN_WHEN || (decides && hit.cue() == Cue.UNTIL))
                        && hit.to() < sentence.tokens().size() - 1) {
                    int start = sentence.tokens().get(hit.to()).start();
                    return post.words(start, Math.min(sentence.end(), start + LONGEST_CONDITION))
                            .replaceFirst("[.!]$", "");
                }
            }
        }
        return null;
    }

    /** The parts named in the sentences that call something unsupported. */
    private static @Nullable Configuration covers(Passage post) {
        var stack = new Stack();
        post.clauses().stream()
                .filter(clause -> clause.has(Cue.UNSUPPORTED_CONFIG) && !clause.has(Cue.SUPPORTS))
                .forEach(stack::add);
        var covered = stack.configuration();
        return covered.namesNothing() ? null : covered;
    }
}
