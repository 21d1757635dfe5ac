package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Trial.Result;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import java.util.ArrayList;
import java.util.List;

/** Reads a comment's verdicts on earlier suggestions that it does not name: "that did it", "no change". */
final class Reply {
    private static final int OPENING_SENTENCES = 4;
    private static final int TERSE = 12;
    private static final int BRIEF = 22;
    private static final int QUOTES_CONSULTED = 3;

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
        recent = mute ? List.of() : agenda.current(post.post().number());
        topic = recent;
    }

    /** The post has turned to something that it names. */
    void changeTopic() {
        topic = List.of();
    }

    void read(Clause clause) {
        if (recent.isEmpty()
                || clause.mood() == Mood.ASKED
                || clause.mood() == Mood.SUGGESTED
                || clause.mood() == Mood.SUPPOSED) {
            return;
        }
        var quoted = quotedAbove(clause);
        var picked = Pointing.at(post, clause, recent, agenda.all());
        if (clause.mood() == Mood.UNTRIED) {
            untried.addAll(!picked.isEmpty() ? picked : !quoted.isEmpty() ? quoted : topic);
            return;
        }
        if (!picked.isEmpty()) {
            topic = picked;
            topicWasPicked = true;
        } else if (clause.namesStack()
                && !clause.has(Cue.ANAPHOR)
                && !clause.restsOn(Grounds.REMEDY)
                && !clause.has(Cue.PERSISTS)) {
            return;
        }
        boolean direct =
                post.prose().stream().limit(OPENING_SENTENCES).anyMatch(sentence -> sentence == clause.sentence())
                        && clause.tokens().size() <= BRIEF;
        if (!direct
                && quoted.isEmpty()
                && !clause.has(Cue.WITH_IT)
                && !(topicWasPicked
                        && clause.restsOn(Grounds.VERB)
                        && post.prose().size() <= 2 * OPENING_SENTENCES)) {
            return;
        }
        var answer = Answers.in(post, clause, !picked.isEmpty() || clause.has(Cue.WITH_IT), agenda.yesMeansFailure());
        if (answer == null) {
            return;
        }
        var result = answer.result();
        var targets = picked.isEmpty() && !quoted.isEmpty() ? quoted : topic;
        if (result == Result.WORKS && !topicWasPicked) {
            targets = agenda.firstOffer(targets);
        }
        for (var candidate : targets) {
            if (!untried.contains(candidate) && isNews(candidate, clause) && counts(candidate, clause, answer)) {
                ledger.judge(candidate, result, clause);
            }
        }
    }

    /** A sentence may correct itself, as in "it starts, then crashes". Later sentences are about other things. */
    private boolean isNews(Candidate candidate, Clause clause) {
        var earlier = ledger.groundsFor(candidate);
        if (earlier == null) {
            return true;
        }
        boolean stronger = clause.restsOn(Grounds.VERB)
                && (!earlier.restsOn(Grounds.REMEDY) || (clause.fails() && clause.has(Cue.PERSISTS)))
                && !clause.has(Cue.COST)
                && !clause.has(Cue.REMOVED)
                && !clause.has(Cue.OTHER_FAULT);
        return stronger
                && (earlier.sentence() == clause.sentence()
                        || ((clause.has(Cue.WITH_IT) || clause.has(Cue.ABOUT_SETTING))
                                && !earlier.has(Cue.WITH_IT)
                                && !earlier.has(Cue.ABOUT_SETTING))
                        || (!earlier.restsOn(Grounds.VERB) && clause.restsOn(Grounds.REMEDY))
                        || clause.sentence().has(Cue.RETRACTS));
    }

    private boolean counts(Candidate candidate, Clause clause, Answers.Answer answer) {
        boolean points = topicWasPicked || clause.sentence().has(Cue.ANAPHOR) || post.has(Cue.TRIED);
        if (post.speaker() == Speaker.ADVISER) {
            boolean ran = clause.has(Cue.FOR_ME)
                    || (clause.sentence().has(Cue.TRIED)
                            && (topicWasPicked || clause.sentence().has(Cue.WITH_IT)));
            return ran && clause.restsOn(Grounds.VERB) && !post.has(Cue.CANNOT_REPRODUCE);
        }
        if (clause.has(Cue.REMOVED) && !clause.has(Cue.WITH_IT)) {
            return false;
        }
        if (agenda.wasTriedBy(candidate, post.author()) && ledger.groundsFor(candidate) == null) {
            return retracts
                    || clause.has(Cue.RETURNED)
                    || (clause.restsOn(Grounds.VERB)
                            && (topicWasPicked || clause.has(Cue.ANAPHOR) || clause.has(Cue.CHANGED)));
        }
        boolean own = post.speaker() == Speaker.REPORTER;
        boolean terse = clause.sentence().tokens().size() <= TERSE;
        if (answer.result() == Result.WORKS) {
            return own
                    ? terse
                            || points
                            || clause.restsOn(Grounds.THANKS)
                            || clause.has(Cue.CHANGED)
                            || post.prose().indexOf(clause.sentence()) == 0
                    : points || (clause.restsOn(Grounds.THANKS) && (terse || post.has(Cue.GRATEFUL)));
        }
        if (clause.has(Cue.ME_TOO)) {
            return clause.has(Cue.WITH_IT) || (own && !post.has(Cue.GRATEFUL));
        }
        return clause.restsOn(Grounds.REMEDY)
                || ((own || points)
                        && (clause.has(Cue.PERSISTS) || answer.plain() || (clause.has(Cue.NOT) && (points || terse))))
                || (clause.has(Cue.WITH_IT) && !clause.has(Cue.COST));
    }

    private List<Candidate> quotedAbove(Clause clause) {
        return post.quotesBefore(clause.start(), QUOTES_CONSULTED).stream()
                .map(quote -> agenda.all().stream()
                        .filter(candidate -> candidate.isQuotedIn(quote))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
