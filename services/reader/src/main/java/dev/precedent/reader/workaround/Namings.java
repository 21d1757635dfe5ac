package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.learning.Features;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.workaround.Candidates.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes a remark of a clause that names a candidate, with the words after it: "I set X. No change."
 *
 * @param named what each clause of the post names, by its index
 */
record Namings(Passage post, Leeway leeway, Map<Integer, List<Named>> named, Predicate<Clause> aboutFix) {
    private static final int LONGEST_SEQUEL = 3;
    private static final int SEQUEL_REACH = 12;
    private static final int LONGEST_LEAD = 10;

    /**
     * Null if the candidate is new, and these words cannot make it a workaround.
     *
     * @param before the last remark that named it
     * @param ofFailingRun whether the title or the report has named it, so that it is likelier a cause than a cure
     */
    @Nullable
    Remark remark(int index, Named one, @Nullable Remark before, boolean ofFailingRun) {
        var clause = post.clauses().get(index);
        var said = withSequel(index);
        boolean rerun = before == null && isRerun(index, one);
        boolean grounded = rerun || new Grounding(post, one, said, leeway.isShort()).holds();
        boolean hopeless = one.candidate().isMove()
                ? post.opens() || !leeway.isShort() || clause.has(Cue.DISCUSSES)
                : post.opens() && !one.candidate().isDistinctive();
        if (before == null && !grounded && hopeless && (!one.ledUpTo() || clause.has(Cue.DISCUSSES))) {
            return null;
        }
        boolean repeated = before != null && before.post().author().equals(post.author());
        var open = rerun
                ? List.of(Stance.OFFERS, clause.works() ? Stance.WORKS : Stance.FAILS)
                : leeway.ofNaming(said, repeated);
        if (before == null && !open.contains(Stance.OFFERS)) {
            return null;
        }
        var features = new Features(post, "names");
        features.addVoiced(
                "named before", before == null ? "never" : before.post().equals(post) ? "here" : before.voice());
        features.addVoiced("grounded", String.valueOf(grounded));
        features.add(
                "grounded", String.valueOf(grounded), one.candidate().kind().name());

        features.addIf(ofFailingRun, "of the failing run");
        describeCandidate(features, one, clause);
        describePlace(features, one, clause);
        describeClause(features, index);
        describeSurroundings(features, index);
        var telling = describeSequel(features, clause, said.subList(1, said.size()));
        return new Remark(
                post, clause, Features.firmest(telling), open, !leeway.isShort(), features.voice(), features.list());
    }

    /** In a pasted session, what is added to a command that has failed is an attempt at a remedy. */
    private boolean isRerun(int index, Named one) {
        var run = post.clauses().get(index);
        return isJudgedRun(run)
                && one.candidate().isDistinctive()
                && !wordsOf(run).isEmpty()
                && post.clauses().subList(Math.max(0, index - SEQUEL_REACH), index).stream()
                        .anyMatch(earlier -> isJudgedRun(earlier)
                                && earlier.fails()
                                && earlier.isBeside(run)
                                && wordsOf(earlier).equals(wordsOf(run)));
    }

    /** A command without its settings. */
    private static List<String> wordsOf(Clause run) {
        return run.tokens().stream()
                .filter(token -> token.kind() == Token.Kind.WORD)
                .map(Token::word)
                .toList();
    }

    private boolean isJudgedRun(Clause clause) {
        return clause.printed() && clause.sense() != null && post.isTyped(clause);
    }

    private List<Clause> withSequel(int index) {
        var clauses = post.clauses();
        var last = clauses.get(index);
        var said = new ArrayList<>(List.of(last));
        for (int at = index + 1; at < Math.min(clauses.size(), index + SEQUEL_REACH); at++) {
            var next = clauses.get(at);
            if (named.containsKey(at) && said.size() == 1 && sharesSequel(last, next)) {
                last = next;
            } else if (named.containsKey(at)
                    || aboutFix.test(next)
                    || next.isIn(Block.Kind.HEADING)
                    || (next.isIn(Block.Kind.ITEM)
                            && last.isIn(Block.Kind.ITEM)
                            && !next.sentence().block().equals(last.sentence().block()))
                    || (next.has(Cue.REMOVED) && !next.sharesSentenceWith(last))
                    || said.size() > LONGEST_SEQUEL
                    || (said.size() > 1 && !next.isBeside(said.getLast()))) {
                break;
            } else {
                said.add(next);
            }
        }
        return said;
    }

    /** The lines of one paste, the items of one list and the parts of one statement share the words that follow them. */
    private static boolean sharesSequel(Clause one, Clause next) {
        if (one.sense() != null) {
            return false;
        }
        return next.sharesSentenceWith(one)
                ? next.sense() == null || next.has(Cue.ALL)
                : one.isBeside(next) && !next.isIn(Block.Kind.PROSE);
    }

    /** Returns the clauses that may give the verdict: one that is plain by itself looks no further than its sentence. */
    private static List<Clause> describeSequel(Features features, Clause clause, List<Clause> sequel) {
        boolean plain = clause.stated() && clause.isFirm();
        var telling = new ArrayList<>(List.of(clause));
        for (var next : sequel) {
            boolean near = next.sharesSentenceWith(clause);
            features.addCues("cue after", next, false);
            features.add("then", next.mood().name(), near ? "" : "apart");
            if (plain && next.stated() && next.isFirm()) {
                features.add(near ? "turns" : "turns later", Features.outcome(clause), Features.outcome(next));
            }
            if (near || !plain) {
                telling.add(next);
            }
        }
        if (plain) {
            features.addVoiced("leans", Features.leaning(clause));
        } else {
            features.addOutcomes(clause.stated() ? "after statement" : "after advice", sequel);
        }
        features.addWording(plain ? List.of(clause) : telling);
        return telling;
    }

    private static void describeCandidate(Features features, Named one, Clause clause) {
        var kind = one.candidate().kind().name();
        features.addVoiced("kind", kind);
        features.add("kind", kind, clause.sentence().block().kind().name());
        features.add(kind, clause.mood().name(), Features.outcome(clause));
        if (one.ledUpTo()) {
            features.addVoiced("led up to", kind);
        }
        features.addIf(one.candidate().isDistinctive(), "distinctive");
        one.candidate().parts().forEach(part -> features.add("part", part));
        features.addIf(clause.namesStack() && !one.candidate().isMove(), "beside a stack");
    }

    private static void describePlace(Features features, Named one, Clause clause) {
        boolean move = one.candidate().isMove();
        var left = Features.wordAt(clause, one.at() - 1);
        features.addVoiced(move ? "before version" : "before setting", left);
        features.add(move ? "after version" : "after setting", Features.wordAt(clause, one.at() + 1));
        features.add("two before", Features.wordAt(clause, one.at() - 2));
        features.add("two after", Features.wordAt(clause, one.at() + 2));
        features.add("just before", left, Features.outcome(clause));
    }

    private void describeClause(Features features, int index) {
        var clause = post.clauses().get(index);
        features.addVoiced("mood", clause.mood().name());
        features.addVoiced(clause.mood().name(), Features.outcome(clause));
        features.addVoiced("block", clause.sentence().block().kind().name());
        features.add("length of clause", Features.scale(clause.tokens().size() / 4));
        features.add(
                "settings",
                Features.scale(clause.mentions(Mention.Setting.class).size()));
        features.addIf(post.clauses().size() == 1, "whole post");
        features.addCues("cue", clause, true);
        var previous = index > 0 ? post.clauses().get(index - 1) : null;
        if (previous != null && previous.isBeside(clause)) {
            boolean near = previous.sharesSentenceWith(clause);
            features.add(
                    near ? "clause before" : "sentence before",
                    Features.outcome(previous),
                    named.containsKey(index - 1) ? "of another" : "");
            if (near) {
                features.addCues("cue before", previous, false);
            }
        }
        var lead = clause.lead();
        if (lead != null) {
            features.add("lead", lead.mood().name(), Features.outcome(lead));
            features.addCues("cue above", lead, false);
            lead.tokens().stream().limit(LONGEST_LEAD).forEach(token -> features.add("above", Features.stem(token)));
        }
    }

    /** Where in its post the clause stands. */
    private void describeSurroundings(Features features, int index) {
        var clause = post.clauses().get(index);
        features.addIf(leeway.isShort(), "short");
        features.addIf(clause.printed() && post.isTyped(clause), "at a prompt");
        features.addVoiced("candidates", Features.scale(named.size()));
        features.addIf(index == named.keySet().iterator().next(), "first candidate");
        features.addVoiced(
                "sentences after", Features.scale(post.prose().size() - 1 - post.placeOf(clause.sentence())));
        var heading = post.headingAbove(clause);
        if (heading != null) {
            heading.tokens().stream()
                    .limit(LONGEST_LEAD)
                    .forEach(token -> features.add("section", Features.stem(token)));
        }
    }
}
