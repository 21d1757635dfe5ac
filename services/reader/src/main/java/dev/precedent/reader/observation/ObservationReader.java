package dev.precedent.reader.observation;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads which configurations the posts of one thread show failing or working. */
public final class ObservationReader {
    private static final int SHORT_COMMENT = 48;
    private static final int SHORT_REPORT = 120;
    private static final int LONG_DISCUSSION = 700;

    private final Set<String> sufferers = new HashSet<>();
    private final Rivals rivals = new Rivals();
    private final Set<Mention> cleared = new HashSet<>();

    private final Probes probes = new Probes();
    private final Set<Mention> mistyped;
    private final Review review;

    private boolean pastesFailure;

    public ObservationReader(List<Passage> posts, Review review) {
        this.review = review;
        mistyped = Typos.in(posts);
    }

    /** From now on, the stack that this person names is a failing one. */
    public void addSufferer(String author) {
        sufferers.add(author);
    }

    /**
     * Reads the passages of one post.
     *
     * @param announcesFix tells the clauses whose versions are fixes
     * @param rescued tells the clauses that succeed only with a workaround, so that their stack is affected
     * @param moves the versions that the author tried as a way out, whose outcome is that of the trial
     */
    public List<Finding> read(
            List<Passage> passages,
            Predicate<Clause> announcesFix,
            Predicate<Clause> rescued,
            List<Mention.Version> moves) {
        var body = passages.getLast();
        if (body.opens() || Reports.suffers(body)) {
            sufferers.add(body.author());
        }
        rivals.add(passages);
        pastesFailure = body.clauses().stream().anyMatch(clause -> clause.printed() && clause.fails());
        var sightings = new Sightings(cleared, mistyped, review, rivals);
        var yardsticks = new Yardsticks(body.opens() ? passages : List.of());
        for (var passage : passages) {
            for (int index = 0; index < passage.clauses().size(); index++) {
                var clause = passage.clauses().get(index);
                boolean moved = !moves.isEmpty()
                        && !clause.isFirm()
                        && clause.mentions(Mention.Version.class).stream().anyMatch(moves::contains);
                boolean history = clause.has(Cue.HISTORY) && !clause.fails() && !clause.isFirm();
                boolean tells = (clause.stated() || clause.mood() == Mood.EXPECTED) && !history;
                if (tells && !moved && !announcesFix.test(clause)) {
                    sightings.add(passage, index, clause.stated() ? ruled(passage, clause, rescued, yardsticks) : null);
                }
            }
        }
        probes.read(body, sightings);

        return sightings.findings();
    }

    private @Nullable Outcome ruled(Passage passage, Clause clause, Predicate<Clause> rescued, Yardsticks yardsticks) {
        var outcome = rescued.test(clause) ? Outcome.FAILS : outcome(passage, clause);
        if (outcome == Outcome.FAILS && passage.opens() && yardsticks.onlyCompares(clause)) {
            return passage.length() <= SHORT_REPORT && Yardsticks.tellsBehaviour(clause) ? Outcome.WORKS : null;
        }
        return outcome;
    }

    private @Nullable Outcome outcome(Passage passage, Clause clause) {
        if (passage.speaker() == Speaker.BOT) {
            return clause.fails() && clause.isFirm() ? Outcome.FAILS : null;
        }
        if (hasDrifted(passage, clause)
                || (clause.printed() && clause.works() && clause.lead() != null && (pastesFailure || clause.cures()))) {
            return null;
        }

        if (clause.has(Cue.CONFIRMS) && !clause.isFirm()) {
            return Outcome.FAILS;
        }
        if (passage.opens() && isIdleSuccess(clause)) {
            return null;
        }
        if (showsWorking(clause, passage.length() <= (passage.opens() ? SHORT_REPORT : SHORT_COMMENT))) {
            return setsScene(passage, clause) ? Outcome.FAILS : Outcome.WORKS;
        }
        if (clause.works() && (!passage.opens() || clause.printed() || rivals.compares(clause))) {
            return null;
        }
        boolean suffers = sufferers.contains(passage.author());
        if (clause.fails() && clause.restsOn(suffers || clause.has(Cue.PERSISTS) ? Grounds.NOUN : Grounds.ME_TOO)) {
            return Outcome.FAILS;
        }
        // In a comment or a long report, a longer clause with no verdict is discussion rather than a description of
        // one's stack.
        boolean describes = (passage.opens()
                        && (clause.isBrief()
                                || passage.length() <= SHORT_REPORT
                                || isListing(clause)
                                || clause.hasAny(Cue.TRIED, Cue.PART_OF_STACK)))
                || clause.printed()
                || clause.under(Cue.OWN_STACK)
                || clause.sentence().has(Cue.MISTYPED)
                || (clause.isTerse()
                        && !clause.has(Cue.MOVE)
                        && (passage.length() <= SHORT_COMMENT || isListing(clause)));
        return suffers && describes ? Outcome.FAILS : null;
    }

    /** A long discussion wanders to other faults and successes, so a remark there must point back at this one. */
    private static boolean hasDrifted(Passage passage, Clause clause) {
        boolean pointsBack =
                clause.hasAny(Cue.ANAPHOR, Cue.PERSISTS, Cue.ME_TOO, Cue.SAME, Cue.BAD) && clause.isBrief();
        return passage.discussed() > LONG_DISCUSSION && !pointsBack;
    }

    /** "GCC 13.2 on Debian" is a line of a stack, where "GCC 13.2 has that header" is talk. */
    private static boolean isListing(Clause clause) {
        return clause.tokens().stream().noneMatch(token -> Words.AUXILIARY.has(token.word()));
    }

    /** A hint such as "it builds" or "our old cluster" is enough in a short post, where the thread compares two of a kind. */
    private boolean showsWorking(Clause clause, boolean shortPost) {
        boolean recalls = clause.has(Cue.FORMERLY)
                && !clause.fails()
                && (!clause.has(Cue.PERSISTS) || clause.has(Cue.STAYS_BEHIND));
        if (clause.works() && (clause.isFirm() || recalls) && (clause.isBrief() || clause.has(Cue.GOOD))) {
            return true;
        }
        return shortPost
                && (clause.works() || recalls)
                && !clause.printed()
                && clause.isBrief()
                && rivals.compares(clause);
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

    /** "Make it work on 1.2" is a wish. And a report says "fix" of many things: it clears a version only against another. */
    private boolean isIdleSuccess(Clause clause) {
        if (!clause.works() || !clause.namesStack() || clause.printed() || clause.has(Cue.FORMERLY)) {
            return false;
        }
        if (clause.cures()) {
            return !rivals.compares(clause) && !clause.hasAny(Cue.MOVE, Cue.RETREATED) && !clause.hasWord("fixed");
        }
        var tokens = clause.tokens();
        return IntStream.range(2, tokens.size())
                .anyMatch(at -> tokens.get(at).is("work")
                        && tokens.get(at - 1).is("to")
                        && !tokens.get(at - 2)
                                .word()
                                .matches("(seem|appear|continue|use|happen|know|confirm|found|verifie|test).*"));
    }
}
