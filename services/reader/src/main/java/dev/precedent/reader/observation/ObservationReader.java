package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads which configurations the posts of one thread show failing or working. */
public final class ObservationReader {
    private final Set<String> sufferers = new HashSet<>();
    private final Rivals rivals = new Rivals();
    private final Set<Mention> cleared = new HashSet<>();
    private final Yardsticks yardsticks = new Yardsticks();
    private final Probes probes = new Probes();

    /** From now on, the stack that this person names is a failing one. */
    public void addSufferer(String author) {
        sufferers.add(author);
    }

    /**
     * Reads the passages of one post.
     *
     * @param announcesFix tells the clauses whose versions are fixes
     * @param rescued tells the clauses that succeed only with a workaround, so that their stack is affected
     */
    public List<Finding> read(List<Passage> passages, Predicate<Clause> announcesFix, Predicate<Clause> rescued) {
        var body = passages.getLast();
        if (body.opens() || Reports.suffers(body)) {
            sufferers.add(body.author());
        }
        rivals.add(passages);
        var sightings = new Sightings(cleared);
        for (var passage : passages) {
            for (var clause : passage.clauses()) {
                if (clause.stated() && !announcesFix.test(clause)) {
                    var outcome = rescued.test(clause) ? Outcome.FAILS : outcome(passage, clause);
                    boolean compares = outcome == Outcome.FAILS && passage.opens() && yardsticks.onlyCompares(clause);
                    if (outcome != null && !compares) {
                        sightings.add(passage, clause, outcome);
                    }
                }
            }
        }
        probes.read(body, sightings);
        return sightings.findings();
    }

    private @Nullable Outcome outcome(Passage passage, Clause clause) {
        if (passage.speaker() == Speaker.BOT) {
            return clause.fails() && clause.isFirm() ? Outcome.FAILS : null;
        }
        if (clause.has(Cue.HISTORY) && !clause.fails() && !clause.isFirm()) {
            return null;
        }
        if (clause.has(Cue.CONFIRMS) && !clause.isFirm()) {
            return Outcome.FAILS;
        }
        if (showsWorking(clause)) {
            return setsScene(passage, clause) ? Outcome.FAILS : Outcome.WORKS;
        }
        if (clause.works() && (!passage.opens() || clause.printed())) {
            return null;
        }
        boolean suffers = sufferers.contains(passage.author());
        if (clause.fails() && clause.restsOn(suffers ? Grounds.NOUN : Grounds.ME_TOO)) {
            return Outcome.FAILS;
        }
        // In a comment, a longer clause with no verdict is discussion rather than a description of one's stack.
        boolean describes = passage.opens()
                || clause.printed()
                || clause.under(Cue.OWN_STACK)
                || (clause.isTerse() && !clause.has(Cue.MOVE));
        return suffers && describes ? Outcome.FAILS : null;
    }

    /** A hint such as "it builds" or "our old cluster" is enough where the thread compares two of a kind. */
    private boolean showsWorking(Clause clause) {
        boolean recalls = clause.has(Cue.FORMERLY) && !clause.fails() && !clause.has(Cue.PERSISTS);
        if (clause.works() && (clause.isFirm() || recalls)) {
            return true;
        }
        return (clause.works() || recalls) && !clause.printed() && clause.isBrief() && rivals.compares(clause);
    }

    /** "On this stack, small jobs pass but large ones hang" is about the failing stack. */
    private boolean setsScene(Passage passage, Clause clause) {
        var sentence = clause.sentence();
        boolean compares = sentence.has(Cue.FORMERLY)
                || sentence.has(Cue.CHANGED)
                || sentence.has(Cue.MOVE)
                || rivals.compares(clause);
        boolean stackComesFirst = clause.from() == 0
                && clause.tokens().reversed().stream().limit(2).allMatch(token -> token.mention() == null);
        return passage.opens()
                && !compares
                && stackComesFirst
                && passage.clausesOf(sentence).stream().anyMatch(other -> other.fails() && !other.namesStack());
    }
}
