package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * Says which stances a post's remarks could take at all. A short post in a short exchange is about one thing, so the
 * {@link Judge} may read between its lines. A discussion, as developers have it, counts only where its words are plain.
 */
record Leeway(Passage post, boolean isShort) {
    private static final int SHORT_COMMENT = 120;
    private static final int SHORT_REPORT = 90;
    private static final int SHORT_EXCHANGE = 400;
    private static final int BARE_ANSWER = 6;

    static Leeway of(Passage post) {
        return new Leeway(
                post,
                post.length() <= (post.opens() ? SHORT_REPORT : SHORT_COMMENT) && post.discussed() <= SHORT_EXCHANGE);
    }

    /**
     * For a clause that names a candidate, and those after it.
     *
     * @param repeated whether this author was the last to name it
     */
    List<Stance> ofNaming(List<Clause> said, boolean repeated) {
        var clause = said.getFirst();
        if (post.speaker() != Speaker.REPORTER && clause.sentence().has(Cue.CHALLENGES)) {
            return List.of(Stance.CHALLENGES);
        }
        var open = new ArrayList<>(List.of(Stance.NONE, Stance.OFFERS));
        boolean silent = said.stream().allMatch(part -> part.sense() == null);
        if (!(repeated && silent && !post.has(Cue.RETRACTS)) && mayTell(said, silent)) {
            addVerdicts(open, said, isShort && !post.opens());
            if (isPlain(clause, said)) {
                open.remove(clause.works() ? Stance.FAILS : Stance.WORKS);
            }
        }
        return open;
    }

    /** "X works", with no word to the contrary after it. */
    private static boolean isPlain(Clause clause, List<Clause> said) {
        return clause.stated()
                && clause.isFirm()
                && !clause.hasAny(Cue.COST, Cue.PERSISTS)
                && said.stream().allMatch(part -> part.sense() == null || part.works() == clause.works());
    }

    /** Whether the post could give a verdict on something that it does not name. */
    boolean mayReply() {
        boolean leftByItself = post.has(Cue.CANNOT_REPRODUCE) && post.has(Cue.CLOSES);
        return !leftByItself && post.clauses().stream().anyMatch(this::mayAnswer);
    }

    /** For words that do not name the candidate; empty if they cannot be a verdict on it. */
    List<Stance> ofReply(Remark offer, List<Clause> said) {
        var naming = offer.anchor();
        if (said.stream().noneMatch(this::mayAnswer)) {
            return List.of();
        }
        var first = said.getFirst();
        boolean bare = post.length() <= BARE_ANSWER && first.hasAny(Cue.YES, Cue.NO);
        if (bare && naming.mood() == Mood.ASKED && naming.fails() && naming.isFirm()) {
            return List.of(first.has(Cue.YES) ? Stance.FAILS : Stance.WORKS);
        }
        var open = new ArrayList<>(List.of(Stance.NONE));
        addVerdicts(open, said, isShort && !offer.amidTalk());
        return open;
    }

    /** Only a direct answer goes without saying. Elsewhere a verdict needs words that lean its way. */
    private void addVerdicts(List<Stance> open, List<Clause> said, boolean direct) {
        var first = said.getFirst();
        var stated = said.stream()
                .filter(part -> part.stated() && (!part.printed() || !post.opens()))
                .toList();
        boolean denied = stated.stream().anyMatch(Leeway::denies);
        boolean kept = first.under(Cue.REMEDY) || first.has(Cue.RETREATED);
        boolean hinted = isShort
                && (!post.opens() || first.under(Cue.TRIED))
                && first.stated()
                && stated.stream().noneMatch(Clause::fails)
                && !first.printed()
                && first.mentions(Mention.Setting.class).size() <= 2
                && first.tokens().stream()
                                .filter(token -> token.kind() == Token.Kind.WORD)
                                .count()
                        > 1;
        if (direct || kept || stated.stream().anyMatch(Clause::works) || hinted) {
            if (direct || isShort || !denied) {
                open.add(Stance.WORKS);
            }
        }
        if (direct || hinted || stated.stream().anyMatch(Clause::fails) || (isShort && first.under(Cue.TRIED))) {
            open.add(Stance.FAILS);
        }
    }

    /** Whether the words plainly say that it did not help. */
    static boolean denies(Clause clause) {
        return clause.fails()
                && clause.isFirm()
                && clause.hasAny(Cue.NOT, Cue.SAME)
                && !clause.hasAny(Cue.REMOVED, Cue.COST);
    }

    private boolean mayAnswer(Clause clause) {
        if (post.speaker() == Speaker.ADVISER) {
            return isShort && clause.stated() && clause.hasAny(Cue.TRIED, Cue.FOR_ME, Cue.WITH_IT);
        }
        if (isShort) {
            return clause.stated() || clause.mood() == Mood.SUPPOSED;
        }
        return clause.stated()
                && clause.isFirm()
                && clause.isBrief()
                && (post.placeOf(clause.sentence()) == 0 || clause.has(Cue.WITH_IT));
    }

    private boolean mayTell(List<Clause> said, boolean silent) {
        var clause = said.getFirst();
        if (post.speaker() == Speaker.ADVISER) {
            return said.stream()
                    .anyMatch(part -> tellsOfRun(part) && (clause.stated() || part.hasAny(Cue.FOR_ME, Cue.TRIED)));
        }
        if (clause.mood() == Mood.UNTRIED
                || (!clause.stated()
                        && !clause.hasAny(Cue.FOR_ME, Cue.USES)
                        && said.stream().noneMatch(Clause::stated)
                        && (clause.mood() != Mood.SUPPOSED || !isShort))) {
            return false;
        }
        return clause.under(Cue.REMEDY)
                || clause.under(Cue.TRIED)
                || clause.hasAny(Cue.RETREATED, Cue.USES, Cue.FOR_ME)
                || (isShort && (post.opens() || !silent || post.prose().size() <= 3))
                || said.stream().limit(2).anyMatch(part -> part.stated() && part.isFirm());
    }

    /** A maintainer's "this avoids it" is a promise from knowing the code. "It passes" and "I tried" are results. */
    private static boolean tellsOfRun(Clause clause) {
        return clause.stated()
                && (clause.hasAny(Cue.FOR_ME, Cue.TRIED, Cue.OWN_STACK, Cue.RETREATED, Cue.CONFIRMS)
                        || (clause.isFirm() && (!clause.has(Cue.CURE) || clause.has(Cue.WENT_AWAY))));
    }
}
