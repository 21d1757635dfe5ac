package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Trial.Result;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.text.Block;

/** Reads one post. Each workaround that it names is proposed, tried, or just a part of the failing run. */
final class Turn {
    private static final int MOST_NAMING_CLAUSES = 100;

    private final Passage post;
    private final Agenda agenda;
    private final Ledger ledger;
    private final Testimony testimony;
    private final Sequel sequel;
    private final Reply reply;
    private int namingClauses;

    Turn(Passage post, Agenda agenda, Ledger ledger) {
        this.post = post;
        this.agenda = agenda;
        this.ledger = ledger;
        testimony = new Testimony(post, ledger);
        sequel = new Sequel(post, agenda, ledger);
        reply = new Reply(post, agenda, ledger);
    }

    void read(Clause clause) {
        if (namingClauses == MOST_NAMING_CLAUSES) {
            return;
        }
        var named = Candidates.in(clause, agenda, post.speaker() != Speaker.REPORTER);
        if (!named.isEmpty()) {
            namingClauses++;
            sequel.keepOnlyIfContinuedBy(clause);
            reply.changeTopic();
            named.forEach(candidate -> readNamed(candidate, clause));
        } else if (sequel.isWaiting()) {
            sequel.read(clause);
        } else if (clause.mentions(Mention.Setting.class).stream()
                .allMatch(setting -> setting.form() == Mention.Form.SNIPPET)) {
            reply.read(clause);
        }
        testimony.note(clause);
    }

    private void readNamed(Candidate candidate, Clause clause) {
        boolean known = agenda.has(candidate);
        if (!known && (agenda.isFull() || (agenda.inBaseline(candidate) && !clause.cures()))) {
            return;
        }
        boolean own = post.speaker() == Speaker.REPORTER;
        var guess = candidate.isMove() ? null : Answers.aboutNamed(post, clause);
        if (!own && clause.sentence().has(Cue.CHALLENGES)) {
            challenge(candidate, clause);
        } else if (testimony.vouches(clause)) {
            assumeWorks(candidate, clause);
        } else if (guess != null) {
            ledger.judge(candidate, guess, clause);
        } else if (!clause.stated() || (clause.has(Cue.RELAYS) && !clause.isFirm())) {
            consider(candidate, clause);
        } else if (testimony.sawSuccess(clause)) {
            ledger.judge(candidate, Result.WORKS, clause);
        } else if (testimony.sawFailure(clause, known)) {
            ledger.judge(candidate, Result.FAILS, clause);
        } else if (testimony.keepsUsing(candidate, clause)) {
            assumeWorks(candidate, clause);
        } else if (known || (!own && Testimony.advises(clause))) {
            propose(candidate, clause);
        } else {
            describeRun(candidate, clause);
        }
    }

    private void challenge(Candidate candidate, Clause clause) {
        if (agenda.has(candidate)) {
            ledger.judge(candidate, Result.CHALLENGED, clause);
        }
    }

    /** The next words may still say otherwise. */
    private void assumeWorks(Candidate candidate, Clause clause) {
        ledger.judge(candidate, Result.WORKS, clause);
        sequel.await(candidate, clause);
    }

    /** In a reply, whatever is suggested or asked about is a proposal. In a report it must be meant as a way out. */
    private void consider(Candidate candidate, Clause clause) {
        boolean escapes =
                clause.mood() == Mood.UNTRIED || clause.cures() || clause.has(Cue.RELAYS) || clause.under(Cue.REMEDY);
        boolean muses = clause.mood() == Mood.SUPPOSED
                && !(post.speaker() == Speaker.ADVISER ? clause.isBrief() : clause.isTerse())
                && !clause.works()
                && !clause.has(Cue.OFFERS);
        if ((!post.opens() && !muses) || (escapes && !clause.isIn(Block.Kind.UNTICKED))) {
            propose(candidate, clause);
        }
    }

    private void propose(Candidate candidate, Clause clause) {
        ledger.propose(candidate, clause);
        if (clause.mood() != Mood.UNTRIED) {
            sequel.await(candidate, clause);
        }
    }

    private void describeRun(Candidate candidate, Clause clause) {
        if (post.opens() && !clause.under(Cue.TRIED) && !candidate.isMove()) {
            agenda.addToBaseline(candidate);
        }
        sequel.await(candidate, clause);
    }
}
