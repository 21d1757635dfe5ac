package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Trial.Result;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a comment's verdicts on earlier suggestions that it does not name: "that did it", "no change". */
final class Reply {
    private static final int QUOTES_CONSULTED = 3;
    private static final int FEWEST_WORDS_OF_A_REPORT = 3;

    private final Passage post;
    private final Agenda agenda;
    private final Ledger ledger;
    private final boolean retracts;
    private final List<Candidate> untried = new ArrayList<>();
    private final List<Candidate> recent;
    /** What an unqualified verdict would be about. */
    private List<Candidate> topic;
    private boolean topicWasPicked;

    Reply(Passage post, Agenda agenda, Ledger ledger) {
        this.post = post;
        this.agenda = agenda;
        this.ledger = ledger;
        retracts = post.has(Cue.RETRACTS);
        boolean mute = post.opens() || post.has(Cue.CANNOT_REPRODUCE) && post.has(Cue.CLOSES) || post.has(Cue.UNAIDED);
        recent = mute ? List.of() : agenda.current();
        topic = recent;
    }

    /** The post has turned to something that it names. */
    void changeTopic() {
        topic = List.of();
    }

    void read(Clause clause) {
        if (recent.isEmpty() || clause.mood() == Mood.ASKED || clause.mood() == Mood.SUGGESTED || clause.mood() == Mood.SUPPOSED) {
            return;
        }
        var quoted = quotedAbove(clause);
        var picked = Pointing.at(clause, recent, agenda.all());
        if (clause.mood() == Mood.UNTRIED) {
            untried.addAll(!picked.isEmpty() ? picked : !quoted.isEmpty() ? quoted : topic);
            return;
        }
        if (!picked.isEmpty()) {
            topic = picked;
            topicWasPicked = true;
        } else if (clause.namesStack() && !clause.has(Cue.ANAPHOR) && !clause.restsOn(Grounds.REMEDY) && !clause.has(Cue.PERSISTS)) {
            return;
        }
        var result = result(clause, !picked.isEmpty());
        var targets = picked.isEmpty() && !quoted.isEmpty() ? quoted : topic;
        if (result == Result.WORKS && !topicWasPicked) {
            targets = agenda.firstOffer(targets);
        }
        for (var candidate : targets) {
            if (result != null && !untried.contains(candidate) && isNews(candidate, clause) && counts(candidate, clause, result)) {
                ledger.judge(candidate, result, clause);
            }
        }
    }

    private @Nullable Result result(Clause clause, boolean picks) {
        if (clause.sense() != null) {
            return clause.works() ? Result.WORKS : Result.FAILS;
        }
        boolean points = picks || clause.has(Cue.ANAPHOR);
        if (clause.has(Cue.NOT)) {
            return points && clause.tokens().size() <= 7 && !clause.printed() ? Result.FAILS : null;
        }
        // People have few ways to say that it failed and endless ways to describe success.
        long words = clause.tokens().stream().filter(token -> token.kind() != Token.Kind.SIGN).count();
        boolean reports = words >= FEWEST_WORDS_OF_A_REPORT && !clause.printed() && !clause.has(Cue.TRIED);
        boolean calm = post.clauses().stream()
                .filter(other -> other.sentence() == clause.sentence() || (!picks && other.start() > clause.start()))
                .noneMatch(other -> (other.fails() && !other.has(Cue.COST)) || !other.stated());
        boolean pleased = clause.has(Cue.WITH_IT) || clause.has(Cue.CHANGED) || (picks && clause.sentence().tokens().getFirst() == clause.tokens().getFirst() && (clause.has(Cue.FIRST) || clause.has(Cue.SECOND) || clause.has(Cue.LAST)) && clause.to() == clause.sentence().tokens().size());
        return reports && calm && pleased ? Result.WORKS : null;
    }

    /** A sentence may correct itself, as in "it starts, then crashes". Later sentences are about other things. */
    private boolean isNews(Candidate candidate, Clause clause) {
        var earlier = ledger.groundsFor(candidate);
        if (earlier == null) {
            return true;
        }
        boolean stronger = clause.restsOn(Grounds.VERB) && !earlier.restsOn(Grounds.REMEDY) && !clause.has(Cue.COST) && !clause.has(Cue.REMOVED) && !clause.has(Cue.OTHER_FAULT);
        return stronger && (earlier.sentence() == clause.sentence() || (!earlier.restsOn(Grounds.VERB) && clause.restsOn(Grounds.REMEDY)) || clause.sentence().has(Cue.RETRACTS));
    }

    private boolean counts(Candidate candidate, Clause clause, Result result) {
        boolean points = topicWasPicked || clause.sentence().has(Cue.ANAPHOR) || post.has(Cue.TRIED);
        if (post.speaker() == Speaker.ADVISER) {
            boolean ran = clause.has(Cue.FOR_ME) || (clause.sentence().has(Cue.TRIED) && (topicWasPicked || clause.sentence().has(Cue.WITH_IT)));
            return ran && clause.restsOn(Grounds.VERB) && !post.has(Cue.CANNOT_REPRODUCE);
        }
        if (clause.has(Cue.REMOVED) && !clause.has(Cue.WITH_IT)) {
            return false;
        }
        if (agenda.wasTriedBy(candidate, post.author()) && ledger.groundsFor(candidate) == null) {
            return retracts || clause.has(Cue.RETURNED) || (clause.restsOn(Grounds.VERB) && (topicWasPicked || clause.has(Cue.WITH_IT)));
        }
        boolean own = post.speaker() == Speaker.REPORTER;
        if (result == Result.WORKS) {
            return own || points || clause.restsOn(Grounds.THANKS);
        }
        if (clause.has(Cue.ME_TOO)) {
            return clause.has(Cue.WITH_IT) || (own && !post.has(Cue.GRATEFUL));
        }
        boolean denies = clause.sense() == null || clause.has(Cue.NOT);
        return clause.restsOn(Grounds.REMEDY)
                || ((own || points) && (clause.has(Cue.PERSISTS) || clause.restsOn(Grounds.VERB) || (denies && points)))
                || (clause.has(Cue.WITH_IT) && !clause.has(Cue.COST));
    }

    private List<Candidate> quotedAbove(Clause clause) {
        return post.quotesBefore(clause.start(), QUOTES_CONSULTED).stream()
                .map(quote -> agenda.all().stream().filter(candidate -> candidate.isQuotedIn(quote)).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
