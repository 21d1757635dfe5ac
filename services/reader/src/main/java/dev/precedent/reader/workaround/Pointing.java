package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sentence;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Words;
import java.util.List;

/** Works out which suggestion a clause means when it does not spell one out. */
final class Pointing {
    private static final List<Cue> ORDINALS = List.of(Cue.FIRST, Cue.SECOND, Cue.THIRD);

    private Pointing() {}

    /** What the clause picks out by its place, its kind or a word of its text; empty if it picks nothing. */
    static List<Candidate> at(Passage post, Clause clause, List<Candidate> recent, List<Candidate> all) {
        if (recent.size() > 1) {
            var block = clause.sentence().block();
            var items = post.prose().stream()
                    .map(Sentence::block)
                    .filter(other -> other.kind() == Block.Kind.ITEM)
                    .distinct()
                    .toList();
            if (items.size() == recent.size()
                    && items.contains(block)
                    && byWord(clause, recent).isEmpty()) {
                return List.of(recent.get(items.indexOf(block)));
            }
            for (int place = 0; place < Math.min(recent.size(), ORDINALS.size()); place++) {
                if (clause.has(ORDINALS.get(place))) {
                    return List.of(recent.get(place));
                }
            }
            if (clause.hasAny(Cue.LAST, Cue.ALL)) {
                return clause.has(Cue.LAST) ? List.of(recent.getLast()) : recent;
            }
        }
        // Where there is nothing to tell apart, a shared everyday word proves nothing.
        var byWord = byWord(
                clause, recent.stream().filter(candidate -> !candidate.isMove()).toList());
        if (recent.size() == 1
                && clause.tokens().stream()
                        .noneMatch(token ->
                                recent.getFirst().parts().contains(token.word()) && !Words.everyday(token.word()))) {
            byWord = List.of();
        }
        if (byWord.size() == 1 || clause.has(Cue.ABOUT_SETTING) == clause.has(Cue.ABOUT_VERSION)) {
            return byWord.size() == 1 ? byWord : List.of();
        }
        boolean move = clause.has(Cue.ABOUT_VERSION);
        var ofKind = all.stream()
                .filter(candidate -> candidate.isMove() == move && fitsForm(candidate, clause))
                .toList();
        var named = byWord(clause, ofKind);
        var lately = ofKind.stream().filter(recent::contains).toList();
        if (named.size() == 1 || ofKind.isEmpty()) {
            return named;
        }
        return lately.isEmpty() ? List.of(ofKind.getLast()) : lately;
    }

    private static boolean fitsForm(Candidate candidate, Clause clause) {
        boolean option = candidate.workaround().text().startsWith("-");
        return option
                ? !clause.has(Cue.ABOUT_VARIABLE)
                : !clause.has(Cue.ABOUT_OPTION) || candidate.isMove() || clause.has(Cue.ABOUT_VARIABLE);
    }

    private static List<Candidate> byWord(Clause clause, List<Candidate> among) {
        long most = among.stream()
                .mapToLong(candidate -> candidate.overlap(clause))
                .max()
                .orElse(0);
        return among.stream()
                .filter(candidate -> most > 0 && candidate.overlap(clause) == most)
                .toList();
    }
}
