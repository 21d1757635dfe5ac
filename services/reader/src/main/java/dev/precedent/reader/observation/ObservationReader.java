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
    /** In a comment, a longer clause with no verdict is discussion rather than a description of one's stack. */
    private static final int TERSE = 12;

    private final Set<String> sufferers = new HashSet<>();
    private final Rivals rivals = new Rivals();
    private final Set<Mention> cleared = new HashSet<>();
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
                    if (outcome != null) {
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
            return clause.fails() && clause.restsOn(Grounds.VERB) ? Outcome.FAILS : null;
        }
        boolean suffers = sufferers.contains(passage.author());
        if (clause.has(Cue.CONFIRMS) && !clause.restsOn(Grounds.VERB)) {
            return Outcome.FAILS;
        }
        if (clause.works() && clause.restsOn(Grounds.VERB)) {
            return suffers && setsScene(passage, clause) ? Outcome.FAILS : Outcome.WORKS;
        }
        boolean recalls = clause.sense() == null && clause.has(Cue.FORMERLY) && !clause.has(Cue.PERSISTS);
        if ((clause.works() || recalls)
                && rivals.compares(clause)
                && !clause.printed()
                && clause.tokens().size() <= 2 * TERSE) {
            return Outcome.WORKS;
        }
        if (clause.works() && (!passage.opens() || clause.has(Cue.FORMERLY) || clause.printed())) {
            return clause.printed() && clause.lead() != null && clause.lead().works()
                    ? Outcome.WORKS
                    : clause.has(Cue.FORMERLY) ? Outcome.WORKS : null;
        }
        if (clause.fails() && clause.restsOn(Grounds.NOUN) && (suffers || clause.restsOn(Grounds.ME_TOO))) {
            return Outcome.FAILS;
        }
        boolean terse = clause.tokens().size() <= TERSE && !clause.has(Cue.MOVE);
        boolean tells = passage.opens() || clause.printed() || clause.under(Cue.OWN_STACK) || terse;
        return suffers && tells ? Outcome.FAILS : null;
    }

    /** "On this stack, small jobs pass but large ones hang" is about the failing stack. */
    private boolean setsScene(Passage passage, Clause clause) {
        if (!passage.opens()
                || rivals.compares(clause)
                || clause.sentence().has(Cue.FORMERLY)
                || clause.sentence().has(Cue.CHANGED)
                || clause.sentence().has(Cue.MOVE)) {
            return false;
        }
        var others = passage.clausesOf(clause.sentence());
        boolean opensSentence = clause.from() == 0
                && clause.mentions(Mention.Version.class).size()
                                + clause.mentions(Mention.Place.class).size()
                        > 0;
        return opensSentence
                && !clause.tokens().reversed().stream().limit(2).anyMatch(token -> token.mention() != null)
                && others.stream().anyMatch(other -> other.fails() && !other.namesStack() && other.from() > 0);
    }
}
