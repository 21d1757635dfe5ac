package dev.precedent.reader.observation;

import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.text.Slips;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.Set;

/** Finds the versions that their author later corrects: "Sorry, typo: 1.18.30". Nobody ran those. */
final class Typos {
    private static final int REMEMBERED = 100;

    private Typos() {}

    static Set<Mention> in(List<Passage> posts) {
        if (posts.stream().noneMatch(post -> post.has(Cue.MISTYPED))) {
            return Set.of();
        }
        var mistyped = new HashSet<Mention>();
        var written = new HashMap<String, SequencedSet<Mention.Version>>();
        for (var post : posts) {
            var earlier = written.computeIfAbsent(post.author(), author -> new LinkedHashSet<>());
            var here = post.clauses().stream()
                    .flatMap(clause -> clause.mentions(Mention.Version.class).stream())
                    .limit(REMEMBERED)
                    .toList();
            if (post.has(Cue.MISTYPED)) {
                here.stream()
                        .filter(meant -> !earlier.contains(meant))
                        .limit(1)
                        .flatMap(meant -> earlier.reversed().stream()
                                .filter(typed -> isSlipFor(typed, meant))
                                .limit(1))
                        .forEach(mistyped::add);
            }
            here.stream().limit(Math.max(0, REMEMBERED - earlier.size())).forEach(earlier::add);
        }
        return mistyped;
    }

    private static boolean isSlipFor(Mention.Version typed, Mention.Version meant) {
        return typed.component().equals(meant.component()) && Slips.differSlightly(typed.version(), meant.version());
    }
}
