package dev.precedent.reader.language;

import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.text.Block;
import java.util.List;

/** Gives a clause that names something, but not how it went, the outcome that its surroundings state. */
final class Context {
    private Context() {}

    static void spread(List<Clause> clauses) {
        for (int at = 0; at < clauses.size(); at++) {
            var clause = clauses.get(at);
            if (at + 1 < clauses.size() && disowns(clauses.get(at + 1), clause)) {
                clauses.set(at, clause.with(clause.sense(), Mood.SUPPOSED));
                continue;
            }
            boolean onlyCosts =
                    clause.has(Cue.COST) && !clause.restsOn(Sense.Grounds.VERB) && !clause.has(Cue.PERSISTS);
            if ((clause.sense() != null && !onlyCosts)
                    || !clause.stated()
                    || clause.mentions(Mention.class).isEmpty()) {
                continue;
            }
            var lead = clause.lead();
            if (lead != null && governs(lead, clause)) {
                clauses.set(
                        at,
                        clause.with(
                                lead.sense(),
                                lead.mood() == Mood.ASKED && lead.sentence().leads() ? Mood.STATED : lead.mood()));
            } else if (at + 1 < clauses.size() && reportsOn(clauses.get(at + 1), clause)) {
                clauses.set(at, clause.with(clauses.get(at + 1).sense(), Mood.STATED));
            }
        }
    }

    /** "These work:" governs its list. A form's heading only asks for what stands below it. */
    private static boolean governs(Clause lead, Clause clause) {
        boolean heading = lead.sentence().block().kind() == Block.Kind.HEADING;
        if (heading || lead.sentence().asks() && !clause.printed()) {
            return lead.restsOn(Sense.Grounds.VERB) && lead.sentence().tokens().size() <= 8;
        }
        return lead.stated() ? lead.restsOn(Sense.Grounds.NOUN) : !clause.namesStack() || clause.printed();
    }

    /** "1.2 was fine, I think, but I have not checked." */
    private static boolean disowns(Clause next, Clause clause) {
        return clause.stated()
                && clause.works()
                && next.mood() == Mood.UNTRIED
                && next.sentence() == clause.sentence()
                && next.tokens().size() <= 6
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
                    && (next.sentence().has(Cue.CURE, next.from(), next.from() + 1));
        }
        boolean ran = clause.has(Cue.TRIED) || clause.has(Cue.MOVE);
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
