package dev.precedent.reader.workaround;

import dev.precedent.domain.fact.Trial.Result;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.text.Block;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what one post says of the workarounds that it names: each is proposed, tried, or just part of the failing run. */
final class Turn {
    private static final int BRIEF = 20;
    /** How many clauses later a verdict can still be about what was named. */
    private static final int PATIENCE = 3;

    private static final int TERSE = 10;

    private final Passage post;
    private final Agenda agenda;
    private final Ledger ledger;
    private final Reply reply;
    /** Named with no word yet of how they did. */
    private final List<Candidate> awaiting = new ArrayList<>();

    private @Nullable Clause awaitingSince;
    private int passed;
    private boolean pasteFailed;

    Turn(Passage post, Agenda agenda, Ledger ledger) {
        this.post = post;
        this.agenda = agenda;
        this.ledger = ledger;
        this.reply = new Reply(post, agenda, ledger);
    }

    void read(Clause clause) {
        var named = Candidates.in(clause, agenda, post.speaker() != Speaker.REPORTER);
        var since = awaitingSince;
        if (!named.isEmpty()) {
            if (since == null || !continues(since, clause)) {
                awaiting.clear();
            }
            reply.changeTopic();
            named.forEach(candidate -> readNamed(candidate, clause));
        } else if (since != null && !awaiting.isEmpty()) {
            readSequel(since, clause);
        } else if (clause.mentions(Mention.Setting.class).stream()
                .allMatch(setting -> setting.form() == Mention.Form.SNIPPET)) {
            reply.read(clause);
        }
        pasteFailed |= clause.printed() && clause.fails();
    }

    /** Whether two clauses name parts of one attempt: lines of one paste, or the items of one list. */
    private static boolean continues(Clause since, Clause clause) {
        var block = clause.sentence().block();
        return clause.sense() == null
                && since.sentence().block().group() == block.group()
                && (block.kind() != Block.Kind.PROSE || (since.sentence() == clause.sentence() && since.stated()));
    }

    private void readNamed(Candidate candidate, Clause clause) {
        boolean known = agenda.has(candidate);
        boolean cures = clause.works() && clause.restsOn(Grounds.REMEDY);
        if (!known && (agenda.isFull() || (agenda.inBaseline(candidate) && !cures))) {
            return;
        }
        boolean own = post.speaker() == Speaker.REPORTER;
        var guess = candidate.isMove() ? null : Answers.aboutNamed(post, clause);
        if (!own && clause.sentence().has(Cue.CHALLENGES)) {
            if (known) {
                ledger.judge(candidate, Result.CHALLENGED, clause);
            }
        } else if (isVouchedFor(clause)) {
            ledger.judge(candidate, Result.WORKS, clause);
            await(candidate, clause);
        } else if (guess != null) {
            ledger.judge(candidate, guess, clause);
        } else if (!clause.stated() || (clause.has(Cue.RELAYS) && !clause.restsOn(Grounds.VERB))) {
            boolean escapes =
                    clause.mood() == Mood.UNTRIED || clause.under(Cue.REMEDY) || clause.has(Cue.RELAYS) || cures;
            if ((!post.opens() && !asksForData(candidate, clause))
                    || (escapes && clause.sentence().block().kind() != Block.Kind.UNTICKED)) {
                propose(candidate, clause);
            }
        } else if (clause.works() && witnesses(clause)) {
            ledger.judge(candidate, Result.WORKS, clause);
        } else if (clause.fails() && (known || refutes(clause)) && witnessesFailure(clause)) {
            ledger.judge(candidate, Result.FAILS, clause);
        } else if (post.speaker() != Speaker.ADVISER && !clause.fails() && isInUse(candidate, clause)) {
            ledger.judge(candidate, Result.WORKS, clause);
            await(candidate, clause);
        } else if (known || (!own && offers(clause))) {
            propose(candidate, clause);
        } else {
            if (post.opens() && !clause.under(Cue.TRIED) && !candidate.isMove()) {
                agenda.addToBaseline(candidate);
            }
            await(candidate, clause);
        }
    }

    /** Someone who passes on a setting that they run with themselves, and has no complaint, has seen it work. */
    private boolean isVouchedFor(Clause clause) {
        var sentence = clause.sentence();
        return post.speaker() == Speaker.BYSTANDER
                && (sentence.has(Cue.FOR_ME) || sentence.has(Cue.USES))
                && !sentence.asks()
                && !post.has(Cue.ME_TOO)
                && post.clausesOf(sentence).stream()
                        .noneMatch(other -> (other.fails() && other.restsOn(Grounds.VERB))
                                || other.has(Cue.PERSISTS) && !other.works()
                                || other.mood() == Mood.UNTRIED
                                || other.has(Cue.NOT) && other.has(Cue.FOR_ME) && !other.works());
    }

    /** A setting in someone else's comment is advice, unless it is part of a long explanation or of their own failing run. */
    private static boolean offers(Clause clause) {
        if (clause.fails() && !clause.has(Cue.COST)) {
            return false;
        }
        return clause.printed()
                || clause.sense() != null
                || clause.has(Cue.OFFERS)
                || clause.has(Cue.MOVE)
                || clause.under(Cue.REMEDY)
                || clause.tokens().size() <= BRIEF;
    }

    /** "Does it happen on 2.0?" asks for an observation and offers no way out. */
    private static boolean asksForData(Candidate candidate, Clause clause) {
        return candidate.isMove() && clause.mood() == Mood.ASKED && clause.has(Cue.TRIED);
    }

    /** "As a workaround we set X", "we have pinned 1.2 for now": nobody keeps what does not work. */
    private boolean isInUse(Candidate candidate, Clause clause) {
        boolean ours = post.speaker() == Speaker.REPORTER
                || clause.has(Cue.OWN_STACK)
                || clause.has(Cue.TRIED)
                || clause.under(Cue.FOR_ME);
        var version = candidate.version();
        boolean proven = version != null
                && post.clauses().stream()
                        .anyMatch(other -> other.works()
                                && other.mentions(Mention.Version.class).contains(version));
        boolean describes = clause.tokens().getFirst().is("SETTING")
                && clause.tokens().size() > 2
                && clause.tokens().size() < TERSE
                && clause.stated()
                && !clause.has(Cue.NOT)
                && !clause.printed()
                && ledger.hasVerdicts();
        return proven
                || describes
                || (ours && (clause.under(Cue.REMEDY) || clause.has(Cue.FOR_ME)))
                || (clause.has(Cue.RETREATED) && (!post.opens() || clause.has(Cue.MOVE)));
    }

    /** Whether the success was seen, and not merely promised by someone who knows the code. */
    private boolean witnesses(Clause clause) {
        if (post.speaker() == Speaker.ADVISER) {
            return clause.sentence().has(Cue.TRIED)
                    || clause.has(Cue.FOR_ME)
                    || clause.sentence().has(Cue.OWN_STACK)
                    || (clause.has(Cue.GOOD)
                            && !clause.has(Cue.CURE)
                            && !clause.sentence().has(Cue.REMEDY));
        }
        if (clause.restsOn(Grounds.THANKS)
                || ((!post.opens() || clause.has(Cue.MOVE)) && clause.tokens().size() <= BRIEF)) {
            return true;
        }
        return clause.printed()
                ? pasteFailed
                : clause.tokens().stream().anyMatch(token -> token.is("with") || token.is("under"))
                        || clause.sentence().block().kind() != Block.Kind.PROSE;
    }

    private boolean witnessesFailure(Clause clause) {
        if (!clause.restsOn(Grounds.VERB)
                && !clause.printed()
                && clause.tokens().size() > BRIEF) {
            return false;
        }
        return post.speaker() != Speaker.ADVISER
                || clause.restsOn(Grounds.REMEDY)
                || clause.sentence().has(Cue.TRIED)
                || clause.has(Cue.PERSISTS);
    }

    /** Whether a failure with a setting is a remedy that failed, rather than the way to provoke the fault. */
    private boolean refutes(Clause clause) {
        boolean listed = clause.sentence().block().kind() != Block.Kind.PROSE;
        boolean subject = clause.tokens().getFirst().is("SETTING") && clause.has(Cue.NOT);
        return clause.restsOn(Grounds.REMEDY)
                || clause.under(Cue.TRIED)
                || clause.has(Cue.PERSISTS)
                || clause.under(Cue.REMEDY)
                || subject
                || (clause.printed()
                        ? pasteFailed
                        : (listed || clause.tokens().getFirst().is("SETTING")) && ledger.hasVerdicts());
    }

    /** "I set X. No change." */
    private void readSequel(Clause since, Clause clause) {
        if (clause.mood() == Mood.UNTRIED || clause.has(Cue.REMOVED)) {
            if (clause.mood() == Mood.UNTRIED
                    && since.stated()
                    && !since.fails()
                    && since.sentence() == clause.sentence()) {
                awaiting.forEach(candidate -> ledger.propose(candidate, since));
            }
            awaiting.clear();
            return;
        }
        if (++passed > PATIENCE) {
            awaiting.clear();
        }
        boolean denies = clause.sense() == null && clause.has(Cue.NOT) && post.has(Cue.RETRACTS);
        var guess = clause.has(Cue.WITH_IT) || since.under(Cue.TRIED) ? Answers.aboutNamed(post, clause) : null;
        if (guess != null) {
            awaiting.forEach(candidate -> ledger.judge(candidate, guess, clause));
            awaiting.clear();
        }
        if (!clause.stated()
                || (clause.sense() == null && !denies)
                || (clause.has(Cue.COST) && !clause.restsOn(Grounds.VERB))) {
            return;
        }
        boolean adjoins =
                since.sentence().block().group() == clause.sentence().block().group()
                        || since.printed()
                        || clause.printed()
                        || clause.has(Cue.ANAPHOR)
                        || since.sentence().block().kind() == Block.Kind.ITEM;
        boolean onTopic = clause.restsOn(Grounds.REMEDY)
                || (!clause.namesStack()
                        && (clause.printed()
                                || clause.has(Cue.ANAPHOR)
                                || clause.has(Cue.PERSISTS)
                                || clause.tokens().size() <= TERSE));
        if (adjoins && onTopic && reports(since, clause, denies)) {
            awaiting.forEach(
                    candidate -> ledger.judge(candidate, clause.works() ? Result.WORKS : Result.FAILS, clause));
        }
        if (!clause.printed() || !since.printed()) {
            awaiting.clear();
        }
    }

    private boolean reports(Clause since, Clause clause, boolean denies) {
        boolean tried = since.under(Cue.TRIED)
                || clause.has(Cue.TRIED)
                || clause.sentence().has(Cue.FOR_ME);
        if (post.speaker() == Speaker.ADVISER) {
            return tried && clause.restsOn(Grounds.VERB);
        }
        if (!since.stated()) {
            return denies
                    || tried
                    || (clause.works()
                            && (clause.has(Cue.OWN_STACK) || clause.has(Cue.ANAPHOR) || clause.has(Cue.CHANGED)));
        }
        if (clause.works()) {
            boolean cures = clause.restsOn(Grounds.REMEDY) && (clause.has(Cue.ANAPHOR) || since.printed());
            return cures
                    || (!since.fails()
                            && (tried
                                    || !post.opens()
                                    || (clause.has(Cue.ANAPHOR) && since.sentence() == clause.sentence())));
        }
        boolean answers = awaiting.stream().allMatch(agenda::has) && post.speaker() == Speaker.REPORTER;
        boolean persists = clause.restsOn(Grounds.REMEDY) || (clause.has(Cue.PERSISTS) && !since.printed());
        boolean provoked = awaiting.stream().anyMatch(Candidate::isMove) && !answers;
        return !since.fails()
                && (denies
                        || answers
                        || persists
                        || (tried && !provoked && (clause.restsOn(Grounds.VERB) || !post.opens())));
    }

    private void propose(Candidate candidate, Clause clause) {
        ledger.propose(candidate, clause);
        if (clause.mood() != Mood.UNTRIED) {
            await(candidate, clause);
        }
    }

    private void await(Candidate candidate, Clause clause) {
        awaiting.add(candidate);
        awaitingSince = clause;
        passed = 0;
    }
}
