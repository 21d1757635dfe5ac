package dev.precedent.reader.language;

import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.text.Block;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a clause that names something, but not how it went, the outcome that its surroundings state. */
final class Context {
    private static final int LONGEST_VERDICT = 8;

    private Context() {}

    static void spread(List<Clause> clauses) {
        for (int at = 0; at < clauses.size(); at++) {
            clauses.set(at, informed(clauses.get(at), next(clauses, at)));
        }
    }

    /** The clause after this one, passing over one in the same sentence that says and names nothing. */
    private static @Nullable Clause next(List<Clause> clauses, int at) {
        var following = clauses.subList(at + 1, Math.min(clauses.size(), at + 3));
        if (following.size() < 2) {
            return following.isEmpty() ? null : following.getFirst();
        }
        var first = following.getFirst();
        boolean aside = first.stated()
                && first.sense() == null
                && first.mentions(Mention.class).isEmpty();
        return aside && following.getLast().sharesSentenceWith(clauses.get(at)) ? following.getLast() : first;
    }

    private static Clause informed(Clause clause, @Nullable Clause next) {
        if (next != null && disowns(next, clause)) {
            return clause.with(clause.sense(), Mood.SUPPOSED);
        }
        boolean onlyCosts = clause.has(Cue.COST) && !clause.isFirm() && !clause.has(Cue.PERSISTS);
        boolean open = clause.stated() && (clause.sense() == null || onlyCosts);
        if (!open || clause.mentions(Mention.class).isEmpty()) {
            return clause;
        }
        var lead = clause.lead();
        if (lead != null && governs(lead, clause)) {
            return clause.with(lead.sense(), lead.mood() == Mood.ASKED ? Mood.STATED : lead.mood());
        }
        return next != null && reportsOn(next, clause) ? clause.with(next.sense(), Mood.STATED) : clause;
    }

    /** "These work:" governs its list. A form's heading only asks for what stands below it. */
    private static boolean governs(Clause lead, Clause clause) {
        if (lead.isIn(Block.Kind.HEADING) || (lead.sentence().asks() && !clause.printed())) {
            return lead.isFirm() && lead.sentence().tokens().size() <= LONGEST_VERDICT;
        }
        return lead.stated() ? lead.restsOn(Sense.Grounds.NOUN) : !clause.namesStack() || clause.printed();
    }

    /** "1.2 was fine, I think, but I have not checked." */
    private static boolean disowns(Clause next, Clause clause) {
        return clause.stated()
                && clause.works()
                && next.mood() == Mood.UNTRIED
                && next.sharesSentenceWith(clause)
                && next.tokens().size() <= LONGEST_VERDICT
                && next.mentions(Mention.class).isEmpty();
    }

    /** "I tried 1.3. It works." */
    private static boolean reportsOn(Clause next, Clause clause) {
        if (clause.printed()) {
            // A paste may be the subject of the sentence below it: "... fixed it for me".
            return !next.printed()
                    && next.stated()
                    && next.restsOn(Sense.Grounds.REMEDY)
                    && next.mentions(Mention.class).isEmpty()
                    && next.sentence().has(Cue.CURE, next.from(), next.from() + 1);
        }
        boolean ran = clause.hasAny(Cue.TRIED, Cue.MOVE);
        return ran
                && clause.namesStack()
                && next.stated()
                && next.sense() != null
                && !next.printed()
                && next.sentence().block().equals(clause.sentence().block())
                && !next.namesStack()
                && next.mentions(Mention.Setting.class).isEmpty();
    }
}
