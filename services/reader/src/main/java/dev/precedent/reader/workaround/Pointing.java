package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sentence;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.text.Block;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Works out which suggestion a clause means when it does not spell one out.
 *
 * @param offered what the post is most likely to answer
 * @param inMind those, and what was named shortly before them
 */
record Pointing(Passage post, List<Trail> offered, List<Trail> inMind) {
    private static final List<Cue> ORDINALS = List.of(Cue.FIRST, Cue.SECOND, Cue.THIRD);
    private static final int QUOTES_CONSULTED = 2;

    record Pick(String how, List<Trail> trails) {}

    /**
     * What the clause picks out by its place, its author, a word of its text, its kind, or the quotation above it.
     *
     * @param afterOwn whether the post has named something itself, which "the variable" would then mean
     */
    @Nullable
    Pick at(Clause clause, boolean afterOwn) {
        var pick = offered.size() > 1 ? pick("by place", byPlace(clause)) : null;
        pick = pick != null ? pick : pick("by author", byAuthor(clause));
        pick = pick != null
                ? pick
                : pick("by word", best(inMind, trail -> trail.candidate().overlap(clause)));
        pick = pick != null || (afterOwn && post.speaker() != Speaker.REPORTER)
                ? pick
                : pick("by kind", byKind(clause));
        pick = pick != null ? pick : pick("by quote", quotedAbove(clause));
        return pick != null || offered.size() < 2 ? pick : pick("by context", byContext(clause));
    }

    private static @Nullable Pick pick(String how, List<Trail> trails) {
        return trails.isEmpty() ? null : new Pick(how, trails);
    }

    private List<Trail> byPlace(Clause clause) {
        for (int place = 0; place < Math.min(offered.size(), ORDINALS.size()); place++) {
            if (clause.has(ORDINALS.get(place))) {
                return List.of(offered.get(place));
            }
        }
        if (clause.has(Cue.LAST)) {
            return List.of(offered.getLast());
        }
        if (clause.has(Cue.ALL)) {
            return offered;
        }
        var block = clause.sentence().block();
        var items = block.kind() != Block.Kind.ITEM || clause.start() != block.start()
                ? List.<Block>of()
                : post.prose().stream()
                        .map(Sentence::block)
                        .filter(other -> other.kind() == Block.Kind.ITEM)
                        .distinct()
                        .toList();
        boolean inOrder = items.size() == offered.size()
                && offered.stream().allMatch(trail -> trail.candidate().overlap(clause) == 0);
        return inOrder ? List.of(offered.get(items.indexOf(block))) : List.of();
    }

    /** "User2's idea", where several people have made suggestions. */
    private List<Trail> byAuthor(Clause clause) {
        var theirs = offered.stream()
                .filter(trail -> clause.hasWord(trail.naming().post().author().toLowerCase(Locale.ROOT)))
                .toList();
        return theirs.size() < offered.size() ? theirs : List.of();
    }

    private List<Trail> byKind(Clause clause) {
        if (!clause.hasAny(Cue.ABOUT_SETTING, Cue.ABOUT_VERSION)) {
            return List.of();
        }
        var lately = offered.stream()
                .filter(trail -> trail.candidate().isCalledBy(clause))
                .toList();
        if (!lately.isEmpty()) {
            return lately;
        }
        return inMind.reversed().stream()
                .filter(trail -> trail.candidate().isCalledBy(clause))
                .limit(1)
                .toList();
    }

    /** "The daemon setting", after "put X in the daemon's file". */
    private List<Trail> byContext(Clause clause) {
        var words = Candidate.contentOf(clause);
        return best(
                offered,
                trail -> Candidate.contentOf(trail.namingClause()).stream()
                        .filter(words::contains)
                        .count());
    }

    /** The one that scores highest, if it does so alone. */
    private static List<Trail> best(List<Trail> among, ToLongFunction<Trail> score) {
        List<Trail> best = List.of();
        long most = 0;
        for (var trail : among) {
            long points = score.applyAsLong(trail);
            if (points > 0 && points >= most) {
                best = points > most ? List.of(trail) : List.of();
                most = points;
            }
        }
        return best;
    }

    private List<Trail> quotedAbove(Clause clause) {
        if (clause.start() != clause.sentence().block().start()) {
            return List.of();
        }
        return post.quotesBefore(clause.start(), QUOTES_CONSULTED).stream()
                .map(quote -> inMind.stream()
                        .filter(trail -> trail.candidate().isQuotedIn(quote))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
