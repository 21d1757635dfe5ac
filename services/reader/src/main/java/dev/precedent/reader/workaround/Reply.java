package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Trial.Result;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.workaround.Answers.Answer;
import java.util.ArrayList;
import java.util.List;

/** Reads a comment's verdicts on earlier suggestions that it does not name: "that did it", "no change". */
final class Reply {
    private static final int MOST_CLAUSES = 60;
    private static final int OPENING_SENTENCES = 4;
    private static final int TERSE_SENTENCE = 12;
    private static final int QUOTES_CONSULTED = 3;

    private final Passage post;
    private final Agenda agenda;
    private final Ledger ledger;
    private final List<Candidate> recent;
    private final List<Candidate> untried = new ArrayList<>();
    /** What an unqualified verdict would be about. */
    private List<Candidate> topic;

    private boolean topicWasPicked;
    private int clauses;

    Reply(Passage post, Agenda agenda, Ledger ledger) {
        this.post = post;
        this.agenda = agenda;
        this.ledger = ledger;
        boolean leftByItself = post.has(Cue.UNAIDED) || (post.has(Cue.CANNOT_REPRODUCE) && post.has(Cue.CLOSES));
        recent = post.opens() || leftByItself
                ? List.of()
                : agenda.current(post.post().number());
        topic = recent;
    }

    /** The post has turned to something that it names. */
    void changeTopic() {
        topic = List.of();
    }

    void read(Clause clause) {
        if (recent.isEmpty() || ++clauses > MOST_CLAUSES || !(clause.stated() || clause.mood() == Mood.UNTRIED)) {
            return;
        }
        var picked = Pointing.at(post, clause, recent, agenda.all());
        var quoted = picked.isEmpty() ? quotedAbove(clause) : List.<Candidate>of();
        var targets = !picked.isEmpty() ? picked : !quoted.isEmpty() ? quoted : topic;
        if (clause.mood() == Mood.UNTRIED) {
            untried.addAll(targets);
            return;
        }
        if (!picked.isEmpty()) {
            topic = picked;
            topicWasPicked = true;
        }
        if ((picked.isEmpty() && isAboutAStack(clause)) || (quoted.isEmpty() && !isWhereAnswersStand(clause))) {
            return;
        }
        var answer = Answers.in(post, clause, !picked.isEmpty() || clause.has(Cue.WITH_IT), agenda.yesMeansFailure());
        if (answer != null) {
            judge(targets, clause, answer);
        }
    }

    private void judge(List<Candidate> targets, Clause clause, Answer answer) {
        boolean vague = answer.result() == Result.WORKS && !topicWasPicked;
        for (var candidate : vague ? agenda.firstOffer(targets) : targets) {
            if (!untried.contains(candidate) && isNews(candidate, clause) && isTrial(candidate, clause, answer)) {
                ledger.judge(candidate, answer.result(), clause);
            }
        }
    }

    private static boolean isAboutAStack(Clause clause) {
        return clause.namesStack() && !clause.hasAny(Cue.ANAPHOR, Cue.PERSISTS) && !clause.restsOn(Grounds.REMEDY);
    }

    /** People answer first and briefly. Further down, a clause has to point at the suggestion. */
    private boolean isWhereAnswersStand(Clause clause) {
        return (clause.isBrief() && post.placeOf(clause.sentence()) < OPENING_SENTENCES)
                || clause.has(Cue.WITH_IT)
                || (topicWasPicked && clause.isFirm() && post.prose().size() <= 2 * OPENING_SENTENCES);
    }

    /** A sentence may correct itself, as in "it starts, then crashes". Later sentences are mostly about other things. */
    private boolean isNews(Candidate candidate, Clause clause) {
        var earlier = ledger.groundsFor(candidate);
        if (earlier == null) {
            return true;
        }
        boolean overturns = !earlier.restsOn(Grounds.REMEDY) || (clause.fails() && clause.has(Cue.PERSISTS));
        if (!clause.isFirm() || !overturns || clause.hasAny(Cue.COST, Cue.REMOVED, Cue.OTHER_FAULT)) {
            return false;
        }
        return earlier.sharesSentenceWith(clause)
                || clause.sentence().has(Cue.RETRACTS)
                || (clause.hasAny(Cue.WITH_IT, Cue.ABOUT_SETTING) && !earlier.hasAny(Cue.WITH_IT, Cue.ABOUT_SETTING))
                || ((clause.restsOn(Grounds.REMEDY) || post.has(Cue.RETRACTS)) && !earlier.isFirm());
    }

    private boolean isTrial(Candidate candidate, Clause clause, Answer answer) {
        if (post.speaker() == Speaker.ADVISER) {
            return adviserRanIt(clause);
        }
        if (clause.hasAny(Cue.CONFESSES, Cue.USER_ERROR) && !clause.has(Cue.WITH_IT) && !clause.works()) {
            return false;
        }
        if (clause.has(Cue.REMOVED) && !clause.has(Cue.WITH_IT)) {
            return false;
        }
        if (agenda.wasTriedBy(candidate, post.author()) && ledger.groundsFor(candidate) == null) {
            return revisesOwnReport(clause);
        }
        boolean answersDirectly = clause.hasAny(Cue.FOR_ME, Cue.WITH_IT)
                || topicWasPicked
                || (isTerse(clause) && post.prose().size() <= OPENING_SENTENCES)
                || (clause.isFirm() && post.placeOf(clause.sentence()) == 0);
        if (post.speaker() == Speaker.BYSTANDER && !answersDirectly) {
            return false;
        }
        return answer.result() == Result.WORKS ? confirms(clause) : refutes(clause, answer);
    }

    private boolean adviserRanIt(Clause clause) {
        var sentence = clause.sentence();
        boolean ran =
                clause.has(Cue.FOR_ME) || (sentence.has(Cue.TRIED) && (topicWasPicked || sentence.has(Cue.WITH_IT)));
        return ran && clause.isFirm() && !post.has(Cue.CANNOT_REPRODUCE);
    }

    private boolean revisesOwnReport(Clause clause) {
        return post.has(Cue.RETRACTS)
                || clause.has(Cue.RETURNED)
                || (clause.isFirm() && (topicWasPicked || clause.hasAny(Cue.ANAPHOR, Cue.CHANGED)));
    }

    private boolean confirms(Clause clause) {
        boolean emphatic = clause.restsOn(Grounds.THANKS);
        if (post.speaker() != Speaker.REPORTER) {
            return points(clause) || (emphatic && (isTerse(clause) || post.has(Cue.GRATEFUL)));
        }
        return points(clause)
                || emphatic
                || isTerse(clause)
                || clause.has(Cue.CHANGED)
                || post.placeOf(clause.sentence()) == 0;
    }

    /** A newcomer's complaint is about the fault, not the suggestion, unless it says otherwise. */
    private boolean refutes(Clause clause, Answer answer) {
        boolean own = post.speaker() == Speaker.REPORTER;
        if (clause.has(Cue.ME_TOO)) {
            return clause.has(Cue.WITH_IT) || (own && !post.has(Cue.GRATEFUL));
        }
        if (clause.restsOn(Grounds.REMEDY) || (clause.has(Cue.WITH_IT) && !clause.has(Cue.COST))) {
            return true;
        }
        boolean denies = clause.has(Cue.NOT) && (points(clause) || isTerse(clause));
        return (own || points(clause)) && (answer.plain() || denies || clause.has(Cue.PERSISTS));
    }

    private boolean points(Clause clause) {
        return topicWasPicked || clause.sentence().has(Cue.ANAPHOR) || post.has(Cue.TRIED);
    }

    private static boolean isTerse(Clause clause) {
        return clause.sentence().tokens().size() <= TERSE_SENTENCE;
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
