package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.learning.Features;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;

/** The candidates that a thread is talking about now, which a comment may answer without naming them. */
final class Floor {
    private static final int POSTS_IN_MIND = 6;

    /** After this many words on other things, "it works" is about those. */
    private static final int WORDS_IN_MIND = 160;

    /** How many words the thread had when each was last named. */
    private final SequencedMap<Trail, Integer> namedAt = new LinkedHashMap<>();

    private final Map<String, Integer> lastPostBy = new HashMap<>();
    private int words;
    private int lastFix = -1;

    /** Ends a post, which has named these. */
    void pass(Passage post, List<Trail> named, boolean announcedFix) {
        int number = post.post().number();
        for (var trail : named) {
            namedAt.putLast(trail, words + post.lengthBefore(trail.namingClause()));
        }
        namedAt.keySet().removeIf(trail -> number - trail.namedIn() >= POSTS_IN_MIND);
        words += post.length();
        lastPostBy.put(post.author(), number);
        lastFix = announcedFix ? number : lastFix;
    }

    List<Trail> inMind() {
        return List.copyOf(namedAt.keySet());
    }

    /** After a fix is announced, "works now" is about the fix, unless the same post suggests something. */
    boolean isFresh(Trail trail, boolean pointedAt) {
        int since = words - namedAt.getOrDefault(trail, 0);
        return pointedAt ? since <= 2 * WORDS_IN_MIND : trail.namedIn() >= lastFix && since <= WORDS_IN_MIND;
    }

    /** What comments have named since this author last wrote, or else what was named last. */
    List<Trail> offeredTo(Passage post) {
        int latest = namedAt.isEmpty() ? 0 : namedAt.lastEntry().getKey().namedIn();
        int since = Math.min(latest, lastPostBy.getOrDefault(post.author(), 0) + 1);
        return namedAt.keySet().stream()
                .filter(trail -> trail.namedIn() >= since)
                .toList();
    }

    /** Where a candidate stands among the others, as a reply finds them. */
    void describe(Features features, Trail trail, Passage reply, List<Trail> offered, boolean pointedAt) {
        var naming = trail.naming();
        var clause = naming.anchor();
        boolean overtaken = namedAt.lastEntry().getKey().namedIn() > trail.namedIn();
        var place = !offered.contains(trail) ? "left behind" : offered.size() == 1 ? "alone" : among(offered, trail);
        features.addVoiced(pointedAt ? "pointed at" : "stands", overtaken ? place + ", overtaken" : place);
        features.addVoiced("posts since", Features.scale(reply.post().number() - trail.namedIn() - 1));
        features.add("words since", Features.scale((words - namedAt.getOrDefault(trail, 0)) / 16));
        features.addIf(naming.post().author().equals(reply.author()), "named it themselves");
        features.addIf(lastPostBy.getOrDefault(reply.author(), 0) > trail.namedIn(), "has answered before");
        features.addVoiced("answers", naming.voice());
        features.add("answers", clause.mood().name(), trail.candidate().kind().name());
        if (clause.mood() == Mood.ASKED) {
            features.add("answers whether it", Features.leaning(clause), yesOrNo(reply));
        }
    }

    private static String among(List<Trail> offered, Trail trail) {
        boolean together = offered.stream()
                .allMatch(other ->
                        isJoined(other.namingClause(), trail.namingClause()) && other.namedIn() == trail.namedIn());
        return together
                ? "together"
                : trail.equals(offered.getFirst()) ? "first" : trail.equals(offered.getLast()) ? "last" : "between";
    }

    /** Whether two settings are to be used at once, and are no alternatives. */
    private static boolean isJoined(Clause one, Clause other) {
        return one.printed() ? one.isBeside(other) : one.start() == other.start() && !one.hasWord("or", ")");
    }

    private static String yesOrNo(Passage reply) {
        var first = reply.clauses().getFirst();
        return first.has(Cue.YES) ? "yes" : first.has(Cue.NO) ? "no" : "more";
    }
}
